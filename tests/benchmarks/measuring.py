import subprocess
import time


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def wall_time(command, env=None):
    return timed(lambda: subprocess.run(command, env=env, check=True, capture_output=True))


def report(label, value, unit, most=None, least=None):
    verdict = ""
    if most is not None:
        verdict = f"target ≤ {most:g}  {'ok' if value <= most else 'MISSED'}"
    if least is not None:
        verdict = f"target ≥ {least:g}  {'ok' if value >= least else 'MISSED'}"
    print(f"{label:<62}{value:>9.2f} {unit:<6}{verdict}", flush=True)
