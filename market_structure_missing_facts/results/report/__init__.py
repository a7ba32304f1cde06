"""Scored runs as figures and as one HTML page."""
