"""Benchmarks of a real server over HTTP. Each module runs alone, and the package runs them all."""
