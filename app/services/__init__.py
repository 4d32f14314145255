"""What users do. Transactions and threads live here alone."""
