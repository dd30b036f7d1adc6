"""A user's own template. It sees plain data only, and runs in Jinja's sandbox."""

import html
import traceback
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from runner.engine.result import Result
from runner.problems import Problem, UserError
from runner.report import naming, pages, story, text
from runner.report.battle import summary
from runner.report.entries import lines, worded
from runner.report.record import outcome, unit_data, what_if
from runner.report.tally import by_round, tally
from runner.scenario.dump import to_data

_FRAME = "<template>"  # the file name that Jinja gives a template's lines in a traceback


def page_name(template: Path) -> str:
    """`gazette.md` for `gazette.md.j2` or `gazette.j2`, and `gazette.html` for `gazette.html.j2`."""
    name, *endings = template.name.lstrip(".").split(".")
    return f"{name}.html" if "html" in map(str.lower, endings) else f"{name}.md"


def render_custom(template: Path, result: Result, chart: str) -> str:
    escape = _html if page_name(template).endswith(".html") else text.markdown
    jinja = pages.environment(ImmutableSandboxedEnvironment, escape, str)
    jinja.loader = DictLoader({})  # so that a borrowed template cannot read other files
    source, values = _read(template), variables(result, chart)
    try:
        return text.printable(jinja.from_string(source).render(values))
    except Exception as error:  # a template is a program, and can fail in any way
        raise UserError(_problem(error, template, values)) from error


def variables(result: Result, chart: str) -> dict[str, Any]:
    """These names are a promise to users. docs/exports.md lists them."""
    scenario, strength, log = result.scenario, by_round(result, "hit_points"), lines(result)
    sides = [
        {
            "name": side.name,
            "team": side.side.team,
            **{key: getattr(side, key) for key in ("won", "start", "standing", "fallen", "fled", "captured")},
            "strength": strength[side.name],
            "units": [unit_data(unit.end) for unit in side.units],
        }
        for side in tally(result).sides
    ]
    return outcome(result) | {
        "date": scenario.date,
        "notes": scenario.notes,
        "summary": " ".join(summary(result).splitlines()[1:]),
        "sides": sides,
        "story": story.by_round(result, for_players=True),
        "log": [entry | {"text": words} for entry, words in zip(result.log, worded(log), strict=True)],
        "scenario": to_data(scenario),
        "what_if": what_if(scenario.source),
        "chart": chart,
        "command": naming.command("run", scenario.source, "--seed", result.seed),
    }


def _html(words: str) -> str:
    return html.escape(text.printable(words))


def _read(template: Path) -> str:
    try:
        return template.read_text(encoding="utf-8-sig")
    except UnicodeError:
        problem = Problem("This template is not UTF-8 text.", "Save it as UTF-8.", str(template))
    except OSError as error:
        problem = Problem(
            f"This template cannot be read: {(error.strerror or '').lower()}.", file=str(template)
        )
    raise UserError(problem)


def _problem(error: Exception, template: Path, values: dict[str, Any]) -> Problem:
    if isinstance(error, TemplateSyntaxError):
        cause = f"This template is not valid Jinja: {text.sentence(error.message or '')}"
        return Problem(cause, file=str(template), line=error.lineno)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == _FRAME]
    line = frames[-1].lineno if frames else None
    if isinstance(error, TemplateNotFound):
        return Problem("A template cannot use other files.", "Paste that part in.", str(template), line)
    cause = str(error).replace("'dict object' has no attribute", "there is no key") or type(error).__name__
    missing = ["", *cause.split("'")[1::2]][-1]
    known = {key for part in (values, *values["sides"], *values["units"], *values["log"]) for key in part}
    near = [] if missing in known else get_close_matches(missing, sorted(known), n=1)
    fix = f"Did you mean '{near[0]}'?" if near else ""
    return Problem(f"This template failed: {cause.rstrip('.')}.", fix, str(template), line)
