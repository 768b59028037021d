from sqlalchemy import insert

from gammonhall.store import bulletins
from gammonhall.store.schema import core


def test_a_bulletin_that_is_committed_after_a_later_one_is_still_found(each_site):
    def found(new, known):
        def post_and_read(connection):
            for key, at in new.items():
                connection.execute(insert(core.bulletins).values(id=key, kind="none", subject="", at=at))
            return sorted(bulletin.id for bulletin in bulletins.unknown(connection, 10, known))

        return each_site.run(each_site.core.database.write(post_and_read))

    assert found({"old": 10, "a": 11, "b": 13}, {}) == ["a", "b"]
    assert found({"c": 14}, {"a": 11, "b": 13}) == ["c"]
    assert found({"late": 12, "same": 14, "d": 15}, {"a": 11, "b": 13, "c": 14}) == ["d", "late", "same"]
