"""Turns the design of a map into a !Risk map directory."""
