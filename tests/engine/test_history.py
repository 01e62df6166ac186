import subprocess
import sys

LET_GO = """
import threading
from underhall.engine import history

def play_long():
    step = None
    for _ in range(300_000):
        step = history.follow(step, b"", [], [])
    print(step.number)

threading.stack_size(1 << 19)
threading.Thread(target=play_long).start()
"""


def test_a_very_long_history_is_freed_without_overflowing_the_stack():
    done = subprocess.run([sys.executable, "-c", LET_GO], capture_output=True, check=False)
    assert (done.returncode, done.stdout.strip()) == (0, b"299999")
