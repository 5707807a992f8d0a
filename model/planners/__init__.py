"""One planner per operation. Each reads a session and returns a Change; none writes."""
