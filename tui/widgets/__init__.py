"""The parts that panes and screens are made of. Each tells its parent by posting a message."""
