"""Timing rivals fairly on a noisy machine."""

import platform
from statistics import median
from time import perf_counter


def race(rounds, **runners):
    """Median work a second for each runner. They take turns, so noise hits all of them alike.

    A runner does some work and returns how much.
    """
    rates = {name: [] for name in runners}
    for _ in range(rounds):
        for name, run in runners.items():
            start = perf_counter()
            work = run()
            rates[name].append(work / (perf_counter() - start))
    return {name: median(values) for name, values in rates.items()}


def report(title, rates, baseline):
    print(f"\n{title} (Python {platform.python_version()}, {platform.machine()})")
    for name, rate in rates.items():
        print(f"  {name:28} {rate:12,.0f}  {rate / rates[baseline]:6.2f}× {baseline}")
