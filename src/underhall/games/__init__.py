"""The bundled games. None imports another."""
