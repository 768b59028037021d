"""Blocks, reports, mutes and bans."""
