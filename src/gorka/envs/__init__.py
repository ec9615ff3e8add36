"""Gorka for reinforcement learning: `gorka.envs.pettingzoo` and `gorka.envs.openspiel`."""
