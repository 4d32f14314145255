"""What a guest of the classroom may do: the policy, its checks, and the gate that applies it."""
