import asyncio

from gammonhall.runtime.courier import Courier
from gammonhall.runtime.tasks import Tasks


class Reader:
    def __init__(self, name, diary, *, is_slow=False):
        self.name, self.diary, self.has_room = name, diary, asyncio.Event()
        if not is_slow:
            self.has_room.set()

    def write(self):
        self.diary.append(f"wrote {self.name}")

    async def send(self):
        await self.has_room.wait()
        if self.name == "faulty":
            raise ValueError("A fault in one socket.")
        self.diary.append(f"sent {self.name}")


async def settled():
    for _ in range(20):
        await asyncio.sleep(0)


def test_neither_slow_readers_nor_a_fault_hold_up_the_others(caplog):
    async def run():
        courier, diary = Courier(Tasks()), []
        slow, gone = Reader("slow", diary, is_slow=True), Reader("gone", diary, is_slow=True)
        for reader in (Reader("first", diary), slow, gone, Reader("faulty", diary), Reader("last", diary)):
            courier.call(reader)
        await settled()
        assert diary[4:] == ["wrote last", "sent first", "sent last"]
        courier.give_up_on(gone)
        for reader in (slow, gone):
            reader.has_room.set()
        await settled()
        assert diary[7:] == ["sent slow"]

    asyncio.run(run())
    assert "A fault in one socket." in caplog.text
