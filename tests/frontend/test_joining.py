"""A joined module does what the same module does as a file."""

import json
import subprocess
from graphlib import CycleError

import pytest

from samegrid_frontend.joining import scripts, sources
from samegrid_frontend.joining.modules import CannotJoin, rewritten
from samegrid_frontend.joining.styles import joined_styles
from tests.support.programs import node_path

MODULES = {
    "lib/counter.js": """
        export const seen = [], twice = (n) => n * 2; // import "./nothing.js";
        export class Box {}
        export async function later() { return "later"; }
        const hidden = 1;
        export { hidden as shown };
        export default { name: "default" };
        seen.push("counter");
    """,
    "lib/passing.js": 'export{seen,twice as double}from"./counter.js";',
    "lib/effect.js": 'import { seen } from "./counter.js"; seen.push(await "effect");',
    "lib/part.js": 'import { seen } from "./passing.js"; export const run = seen.push("part");',
    "main.js": """
        /** @import {Nothing} from "./nothing.js" */
        import "./lib/effect.js";
        import fallback, { Box, later, shown as one } from "./lib/counter.js";
        import * as passing from "./lib/passing.js";
        const define = `a
            // b ${`c
              ${/* gone */ one} /* d */`}
        export const e = import("f");`;
        const half = /\\/* "/.source /* gone
        */ + "é import.meta";
        const { run } = await import(`./lib/${"part"}.js`);
        console.log(JSON.stringify([
          fallback, Box.name, await later(), passing.double(2), passing.seen, define, half, run,
          import.meta.url.split("/").slice(-2),
        ]));
    """,
}


@pytest.fixture
def use_sources(monkeypatch):
    def forget():
        for kept in (scripts._module, scripts._shell_modules):
            kept.cache_clear()

    def use(files):
        files = files | {"shell/registry.js": sources.read("shell/registry.js"), scripts.SHELL: ""}
        monkeypatch.setattr(sources, "names", lambda: frozenset(files))
        monkeypatch.setattr(sources, "read", files.__getitem__)
        forget()

    yield use
    forget()


def printed_by(folder, files):
    for name, text in (files | {"package.json": '{"type": "module"}'}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return json.loads(subprocess.check_output([node_path(), folder / "main.js"]))


def test_joined_modules_print_what_their_files_print(use_sources, tmp_path):
    use_sources(MODULES)
    joined = {
        name: scripts.joined_script(name) for name in (scripts.SHELL, "main.js", "lib/part.js")
    }
    assert "gone" not in joined["main.js"]
    printed = printed_by(tmp_path / "joined", joined)
    assert printed == printed_by(tmp_path / "samegrid", MODULES)
    assert printed[4] == ["counter", "effect", "part"]


@pytest.mark.parametrize(
    "source",
    [
        "export let a = 1;",
        "export var a = 1;",
        "export const { a } = b;",
        'export * from "./a.js";',
        "export default function a() {}",
        'import a from "package";',
        "const = ;",
    ],
)
def test_what_a_function_cannot_do_is_refused(source):
    with pytest.raises(CannotJoin, match=r"^a\.js"):
        rewritten("a.js", source)


def test_a_cycle_is_refused(use_sources):
    use_sources({"a.js": 'import "./b.js";', "b.js": 'import "./a.js";'})
    with pytest.raises(CycleError):
        scripts.joined_script("a.js")


def test_every_script_of_the_site_can_be_joined():
    names = {name for name in sources.names() if name.endswith(".js")}
    assert set(scripts.reached_from(names)) == names


def test_the_librarys_licence_stays_with_it():
    assert "SPDX-License-Identifier: BSD-3-Clause" in scripts.joined_script(scripts.SHELL)


def test_joined_styles_keep_their_order_and_find_their_pictures(use_sources):
    use_sources({"css/a.css": 'a { /* why */\n  b: url("../c.svg"); }', "b.css": "b { --on: ; }"})
    joined = joined_styles(["b.css", "css/a.css"], "/root/")
    assert joined == 'b { --on: ; }a { \nb: url("/root/c.svg"); }'
