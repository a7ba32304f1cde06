"""Payloads written by `missing-facts build`. Never edit them."""
