"""`make bench`: prints figures, and asserts no time. Everything runs on loopback."""

from tests.benchmarks import charts, leaderboard, startup

for benchmark in (startup, charts, leaderboard):
    print(f"\n{benchmark.__doc__}")
    benchmark.run()
