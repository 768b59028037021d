"""The chat's part of the view: each conversation goes to its own readers (T3)."""

import hashlib
from operator import itemgetter

from gammonhall.table.state import Table
from gammonhall.table.view.public import player_view
from gammonhall.table.view.shapes import MessageView

Conversations = dict[tuple[str, ...] | None, list[MessageView]]

# The order of the conversations themselves could betray which began first, so ties go by channel.
_ORDER = itemgetter("at", "channel")


def new_messages(before: Table | None, table: Table) -> Conversations:
    """By their readers. Built once, however many are watching."""
    if before and before.chat is table.chat:
        return {}
    conversations: Conversations = {}
    for readers, conversation in table.chat.items():
        known = before.chat[readers].count if before and readers in before.chat else 0
        if known == conversation.count:
            continue
        name = "table" if readers is None else hashlib.sha256(" ".join(readers).encode()).hexdigest()[:8]
        fresh = conversation.recent[known - conversation.count :]
        conversations[readers] = [
            {
                "id": f"{name}-{number}",
                "channel": "table" if readers is None else "team",
                "player": player_view(message.player),
                "seat": message.seat,
                "text": message.text,
                "at": message.at,
            }
            for number, message in enumerate(fresh, conversation.count - len(fresh) + 1)
        ]
        conversations[readers].sort(key=_ORDER)
    return conversations


def readable(conversations: Conversations, viewer: str | None) -> list[MessageView]:
    own = [messages for readers, messages in conversations.items() if readers is None or viewer in readers]
    return own[0] if len(own) == 1 else sorted((message for messages in own for message in messages), key=_ORDER)
