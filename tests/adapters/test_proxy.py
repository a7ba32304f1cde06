from market_structure_missing_facts.connections import proxy_for


def test_hosts_other_than_loopback_follow_the_proxy_settings(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.example:3128")
    monkeypatch.setenv("no_proxy", "inside.example")
    assert proxy_for("https://model.example/v1") == "http://proxy.example:3128"
    assert proxy_for("https://model.inside.example/v1") is proxy_for("https://127.0.0.1/v1") is None
