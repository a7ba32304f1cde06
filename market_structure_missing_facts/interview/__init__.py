"""Interview mode: the model asks, a scripted client answers from the task's world, and the model decides."""
