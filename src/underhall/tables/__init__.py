"""Tables, their guests and the library: messages in, messages out. No socket, thread or HTTP."""
