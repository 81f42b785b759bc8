import re

import pytest

from pubclient.arguments import build_parser
from pubclient.gateway.allowed import read_command
from pubclient.screens.catalogue import GAMES, options_type_for
from pubprotocol.refusal import Refusal


def help_of(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        build_parser().parse_args(command.split())
    return capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("command", ["play {} --help", "invite bob --game {} -h"])
def test_help_lists_that_games_options_with_defaults_that_can_be_typed(command, game, capsys):
    model, printed = options_type_for(game), help_of(command.format(game), capsys)
    defaults = dict(re.findall(r"^  (\w+)=\S+  \(default: (.*)\)$", printed, re.MULTILINE))
    assert list(defaults) == list(model.model_fields)
    untouched = model.read(model.defaults_beside({}))
    assert model.model_validate(defaults).settings() == untouched.settings()


@pytest.mark.parametrize("command", ["play --help", "invite --help", "play chess --help"])
def test_with_no_game_named_help_lists_them_all(command, capsys):
    assert re.findall(r"options of (\w+)", help_of(command, capsys)) == list(GAMES)


def test_help_gives_the_values_and_says_when_an_option_applies(capsys):
    printed = " ".join(help_of("play darts --help", capsys).split())
    assert "variant=clock|slider|x01|cricket|practice" in printed
    assert re.search(r"start=1\.\.9999 [^=]* Only with variant=x01\.", printed)


def test_a_guest_by_ssh_is_told_the_options_too():
    with pytest.raises(Refusal, match="double_out=true"):
        read_command("play darts --help")
