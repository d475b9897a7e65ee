from samegrid_solvers import registry


def swap_engine(monkeypatch, engine):
    monkeypatch.setitem(registry._BY_GAME, engine.game, engine)
