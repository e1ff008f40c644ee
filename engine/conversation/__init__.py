"""One turn of a conversation: the graph, the mechanics and what is recorded."""
