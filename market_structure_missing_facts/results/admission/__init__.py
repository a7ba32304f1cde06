"""Which replies a training run may train on."""
