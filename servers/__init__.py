"""Real servers on loopback, for tests and benchmarks. They are not in the wheel."""
