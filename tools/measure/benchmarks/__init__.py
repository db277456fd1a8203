"""The measures of `tools/measure/benchmark.py`."""
