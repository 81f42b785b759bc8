"""Telling a player what a release did to the dart."""

from collections.abc import Sequence


def explain_release(release: Sequence[float], drift: Sequence[float]) -> tuple[str, str]:
    """A sentence for vx and one for vy, given the millimetres by which each moved the dart."""
    (vx, vy), (right, up) = release, map(round, drift)
    across = f"pulled {abs(right)} mm {'right' if right > 0 else 'left'}"
    down = f"hard, {up} mm high" if up > 0 else f"soft, {-up} mm low"
    return (
        f"vx {vx:+.1f}: {across if right else 'dead straight'}.",
        f"vy {vy:.1f}: {down if up else 'perfect weight'}.",
    )
