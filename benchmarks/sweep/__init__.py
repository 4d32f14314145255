"""Times each feature through REST, the command line and the page, on a small and a large input.

    python -m benchmarks.sweep [--seed S]

The seed makes the inputs, so a new one gives inputs that nothing was tuned to. Each figure is one
try, after the kernels are compiled. Later rows use the agents and games that earlier ones made.
"""
