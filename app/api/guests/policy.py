"""What a guest may do, by operation id. An operation that is not here is refused."""

from collections.abc import Callable
from typing import NamedTuple

from app.api.guests import checks


class Lane(NamedTuple):
    """A kind of request. Of one guest's, so many run at once, and the rest of `most` wait."""

    what: str
    at_once: int
    most: int


QUICK = Lane("requests", at_once=4, most=64)
SLOW = Lane("searches or large downloads", at_once=1, most=6)
LIVE = Lane("live analyses", at_once=1, most=3)
STREAM = Lane("event streams", at_once=4, most=4)
QUICK_CHECKS = (checks.own_game, checks.seen_game, checks.new_game)
"""These are worth trying on the event loop."""


class Allow(NamedTuple):
    check: Callable[[checks.Asked], None] | None = None
    """None is enough for a request that changes nothing, since a guest's queries are filtered."""
    lane: Lane = QUICK


class Deny(NamedTuple):
    reason: str = "Only the teacher, who holds the server's token, can do that."


def _each(rule: Allow | Deny, operations: str) -> dict[str, Allow | Deny]:
    return dict.fromkeys(operations.split(), rule)


POLICY: dict[str, Allow | Deny] = {
    # The server
    **_each(Allow(), "get_health get_session join_classroom"),
    "stream_events": Allow(lane=STREAM),
    **_each(Deny(), "start_session get_classroom open_classroom close_classroom"),
    **_each(Deny(), "remove_guest remove_guests"),
    # What there is to choose from
    **_each(Allow(), "list_feature_sets get_design_options get_design_tree list_levels"),
    **_each(Allow(), "list_rungs list_ballots list_presets"),
    # Games
    "start_game": Allow(checks.new_game),
    **_each(Allow(checks.own_game), "make_move resign offer_draw take_back step_game"),
    **_each(Allow(checks.own_game), "start_rematch delete_game"),
    **_each(Allow(checks.seen_game), "get_game list_plies get_pdn get_tree continue_game"),
    **_each(Allow(checks.seen_game), "get_lesson inspect_step"),
    # The library
    **_each(Allow(), "list_games list_library list_players list_standings write_pdn"),
    "export_games": Allow(lane=SLOW),
    "save_analysis": Allow(checks.short_notes),
    "delete_games": Allow(checks.own_games),
    # An import reports the games that the library has already, whoever's they are.
    "import_games": Deny("Only the teacher can import games."),
    # Analysis
    **_each(Allow(), "get_position reach_position get_value"),
    "analyse": Allow(checks.search, SLOW),
    "analyse_live": Allow(checks.live_search, LIVE),
    "get_hint": Allow(checks.own_game, SLOW),
    "review_game": Allow(checks.seen_game, SLOW),
    # Agents
    "create_agent": Allow(checks.new_agent),
    "import_agent": Allow(checks.agent_file, SLOW),
    "fork_agent": Allow(checks.fork),
    "change_agent": Allow(checks.agent_change),
    **_each(Allow(checks.own_agent), "restore_version edit_weights reset_agent delete_agent"),
    **_each(Allow(), "list_agents get_agent list_snapshots get_snapshot list_lessons"),
    **_each(Allow(), "get_history get_curve get_results_against_people get_square_values"),
    **_each(Allow(), "get_patterns get_rules get_products get_network get_table_use"),
    **_each(Allow(lane=SLOW), "export_agent download_agent"),
    **_each(Allow(lane=SLOW), "get_cost_surface get_representativeness"),
    # Tables of moves
    "make_move_table": Allow(checks.new_move_table, SLOW),
    "import_move_table": Allow(lane=SLOW),
    "delete_move_table": Allow(checks.own_move_table),
    **_each(Allow(), "list_move_tables get_move_table list_move_table_rows download_move_table"),
    # Jobs
    "start_run": Allow(checks.new_run),
    "start_match": Allow(checks.new_match),
    "start_experiment": Allow(checks.new_experiment),
    "start_tournament": Allow(checks.new_tournament),
    **_each(Allow(checks.more_of_a_run), "step_run resume_run"),
    **_each(Allow(checks.own_job), "pace_run pause_run stop_run"),
    **_each(Allow(checks.own_job), "pause_match stop_match resume_match"),
    **_each(Allow(checks.own_job), "pause_experiment stop_experiment resume_experiment"),
    **_each(Allow(checks.own_job), "pause_tournament stop_tournament resume_tournament"),
    **_each(Allow(), "list_runs get_run download_run_curve list_matches get_match"),
    **_each(Allow(), "list_experiments get_experiment download_experiment_summary"),
    **_each(Allow(), "download_experiment list_tournaments get_tournament download_tournament"),
}
