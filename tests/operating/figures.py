from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import eventually


def figures(server, name):
    """One metric from one scrape, by worker."""
    families = text_string_to_metric_families(server.stranger.get("/metrics").text)
    return {sample.labels["worker"]: sample.value for one in families for sample in one.samples if sample.name == name}


def hear_each_other(servers):
    eventually(lambda: all(sum(figures(server, "gammonhall_notices_up").values()) for server in servers), "notices")
