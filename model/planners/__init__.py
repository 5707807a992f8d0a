"""This package has one planner per operation. Each reads a session and returns a Change without writing."""
