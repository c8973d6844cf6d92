from freecell.games.dailies import DailyNews
from freecell.messages import Notice
from freecell.profile.news import FileNews, NotSaving
from freecell.ui.stage.notices import Notices


def test_a_failed_save_that_has_mended_before_its_turn_is_never_shown():
    notices = Notices()
    notices.on_message(Notice(DailyNews.NEW_DEAL))
    notices.on_message(Notice(NotSaving.WRITE_FAILS, cause="No space left"))
    notices.on_message(Notice(FileNews.SAVING_AGAIN))
    assert notices.banner.words.sentence == "Saving works again."
    notices.update(60)
    assert not notices.banner.words
