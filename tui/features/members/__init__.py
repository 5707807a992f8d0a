"""This feature invites and revokes the members who may connect over SSH."""
