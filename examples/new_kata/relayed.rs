//! A project in Java or Python, whose gate is `check_kata`.

use kata_games::kata::Language;

use crate::kit::Kit;
use crate::layout::{File, Layout};
use crate::order::{Order, Source};
use crate::stubs::{Kata, Syntax};
use crate::{page, quoting};

pub fn blanks(order: &Order, kit: &Kit, syntax: Syntax) -> Vec<(&'static str, &'static str)> {
    let workflow = match order.source {
        Source::Path(_) => "{{relay_by_path}}",
        Source::Git(_) => "{{relay_by_git}}",
    };
    let check = match order.language {
        Language::Spanish => "check_kata {{kata}} {{step}} --spanish",
        _ => "check_kata {{kata}} {{step}}",
    };
    let mut blanks = vec![
        ("commands", "{{relay_commands}}"),
        ("workflow", workflow),
        ("check", check),
    ];
    blanks.extend(match syntax {
        Syntax::Java => [
            ("more", kit.java),
            ("adapter", "Adapter.java"),
            ("relay", "Relay.java"),
            ("unfinished", "UnsupportedOperationException(\"TODO\")"),
            (
                "first_run",
                "javac -encoding UTF-8 -d out *.java && java -cp out GameTest",
            ),
            (
                "gate",
                "javac -encoding UTF-8 -d out *.java && {{check}} -- java -cp out Relay",
            ),
            (
                "setup",
                "actions/setup-java@v5\n        with: { distribution: temurin, java-version: 17 }",
            ),
        ],
        Syntax::Python => [
            ("more", ""),
            ("adapter", "adapter.py"),
            ("relay", "relay.py"),
            ("unfinished", "NotImplementedError"),
            ("first_run", "python3 -m unittest"),
            ("gate", "{{check}} -- python3 relay.py"),
            (
                "setup",
                "actions/setup-python@v6\n        with: { python-version: 3.x }",
            ),
        ],
    });
    blanks
}

/// A kata's first code, and its first test.
macro_rules! beginning {
    ($folder:literal, $name:literal) => {
        [
            include_str!(concat!("template/", $folder, "/", $name)),
            include_str!(concat!("template/", $folder, "/test_", $name)),
        ]
    };
}

pub fn files(layout: &Layout, syntax: Syntax) -> Vec<File> {
    let [game, test] = match (syntax, layout.order.kata) {
        (Syntax::Java, Kata::Zombie) => beginning!("java", "zombie.java"),
        (Syntax::Java, Kata::Bomberman) => beginning!("java", "bomberman.java"),
        (Syntax::Python, Kata::Zombie) => beginning!("python", "zombie.py"),
        (Syntax::Python, Kata::Bomberman) => beginning!("python", "bomberman.py"),
    };
    let stubs = stubs(layout.order, syntax, 1);
    let templates = match syntax {
        Syntax::Java => [
            ("Game.java", ["/** {{lib_advice}} */\n", game].concat()),
            ("GameTest.java", test.to_owned()),
            (
                "Adapter.java",
                [
                    "import java.util.*;\n\n/** {{adapter_heading}} */\nclass Adapter {\n",
                    &stubs,
                    "}\n",
                ]
                .concat(),
            ),
            (
                "Relay.java",
                include_str!("../check_kata/relays/Relay.java").to_owned(),
            ),
            (".gitignore", "/out\n".to_owned()),
        ],
        Syntax::Python => [
            (
                "game.py",
                ["\"\"\"{{lib_advice}}\"\"\"\n\n\n", game].concat(),
            ),
            ("test_game.py", test.to_owned()),
            (
                "adapter.py",
                [
                    "\"\"\"{{adapter_heading}}\"\"\"\n\n\nclass Adapter:\n",
                    &stubs,
                ]
                .concat(),
            ),
            (
                "relay.py",
                include_str!("../check_kata/relays/relay.py").to_owned(),
            ),
            (".gitignore", "__pycache__/\n".to_owned()),
        ],
    };
    let mut files = Vec::from(templates.map(|(path, text)| layout.file(path, &text)));
    files.push((".github/workflows/ci.yml".to_owned(), workflow(layout)));
    files
}

fn workflow(layout: &Layout) -> String {
    let url = match &layout.order.source {
        Source::Path(_) => "",
        Source::Git(url) => url,
    };
    let text = layout.fill(include_str!("template/ci.yml"));
    text.replace("{{step}}", "\"$STEP\"")
        .replace("{{url}}", &quoting::workflow_url(url))
}

/// A brief with the same rules. Only its second section, on the gate, is written anew.
pub fn brief(layout: &Layout, syntax: Syntax, step: usize, in_rust: &str) -> String {
    let stubs = stubs(layout.order, syntax, step);
    let fence = format!("```{syntax:?}\n").to_lowercase();
    let paste = match step {
        1 => [
            "{{first_gate}}\n\n",
            &fence,
            &stubs,
            "```\n\n{{run_first_gate}}",
        ]
        .concat(),
        _ if stubs.is_empty() => "{{same_gate}} {{run_later_gate}}".to_owned(),
        _ => [
            "{{later_gate}}\n\n",
            &fence,
            &stubs,
            "```\n\n{{run_later_gate}}",
        ]
        .concat(),
    };
    let gate = layout.fill(&(paste + "\n\n```sh\n{{gate}}\n```"));
    let mut brief =
        page::with_second_section(in_rust, &gate.replace("{{step}}", &step.to_string()));
    for method in layout.order.kata.methods() {
        let (ours, theirs) = (method.name, method.name_in(syntax));
        for after in ["`", "("] {
            brief = brief.replace(&format!("`{ours}{after}"), &format!("`{theirs}{after}"));
        }
    }
    brief
}

fn stubs(order: &Order, syntax: Syntax, step: usize) -> String {
    let methods = order.kata.methods().filter(|it| it.step == step);
    let stubs = methods.map(|it| it.stub(Some(syntax), order.language));
    stubs.collect::<Vec<_>>().join("\n")
}
