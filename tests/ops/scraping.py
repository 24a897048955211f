"""Reads /metrics as Prometheus would."""

from prometheus_client.parser import text_string_to_metric_families


def samples(http):
    reply = http.get("/metrics")
    assert reply.status_code == 200
    return [sample for family in text_string_to_metric_families(reply.text) for sample in family.samples]


def figure(http, name, **labels):
    return sum(
        each.value for each in samples(http) if each.name == name and labels.items() <= each.labels.items()
    )
