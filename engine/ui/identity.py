"""Who is at this browser: a profile, an account, or a visitor to a public demo."""

import re
import secrets
from urllib.parse import quote, unquote

import streamlit as st

from engine import access
from engine.access import DEFAULT_TRAINEE, Role, Viewer
from engine.errors import EmpathyError, SettingsError
from engine.loopback import check_reach
from engine.markup import Html, tag
from engine.services import Services
from engine.settings import load_settings
from engine.ui.display import put, run_script, safely

# The app's own links load the page afresh, so these are kept in cookies as well.
_PROFILE, _VISITOR = "empathy_profile", "empathy_visitor"
_HAS_JOINED = "has_joined"
_COOKIE_SECONDS = 180 * 24 * 3600


class NotSignedInError(EmpathyError):
    pass


@st.cache_resource(show_spinner=False)
def for_everybody() -> Services:
    return Services.open(load_settings())


def services() -> Services:
    """Call it on the page's own thread, and hand what it gives to any other."""
    return for_everybody().seen_by(viewer())


def viewer() -> Viewer:
    settings = for_everybody().practice.settings
    # Streamlit's own test harness makes no request, and has no server to reach.
    if st.context.headers:
        check_reach(settings, st.get_option("server.address"), st.context.headers)
    if settings.public_demo:
        return access.visitor(_token())
    if not settings.coaches:
        return Viewer(_profile(), Role.PROFILE)
    if "is_logged_in" not in st.user:
        raise SettingsError(
            "EMPATHY_COACHES is set, so sign-in is needed. Describe the provider under [auth] in "
            ".streamlit/secrets.toml, then restart the app."
        )
    if not st.user.is_logged_in:
        raise NotSignedInError
    return access.signed_in(st.user.to_dict(), settings)


def admit() -> Viewer:
    """The viewer, noted so that they are known next time."""
    me = viewer()
    if me.role is Role.PROFILE:
        _remember(_PROFILE, me.name)
    elif me.role is Role.VISITOR:
        _remember(_VISITOR, _token())
    elif not st.session_state.get(_HAS_JOINED):
        full_name = st.user.get("name")
        services().roster.join(full_name if isinstance(full_name, str) else None)
        st.session_state[_HAS_JOINED] = True
    return me


def use_profile(name: str) -> None:
    st.session_state[_PROFILE] = access.trainee_name(name)


def who_this_is() -> None:
    """For the sidebar."""
    me = viewer()
    if me.role is Role.PROFILE:
        _profiles(me.name)
    elif me.role is Role.VISITOR:
        left = services().roster.turns_left()
        put(tag("p.small.soft", f"Public demo. Turns left: {left}."))
    else:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            put(tag("div.small.soft.one-line", me.name, title=me.name))
            st.button("Sign out", type="tertiary", on_click=st.logout)


def offer_sign_in() -> None:
    put(
        tag("h1", "Adaptive Empathy Engine"),
        tag("p", "Practise a hard conversation, and get coaching on it."),
        tag("p.soft", "Sign in to begin. Your sessions can be read by you and by your coaches."),
    )
    st.button("Sign in", type="primary", on_click=st.login)


def offer_sign_out() -> None:
    if st.user.get("is_logged_in"):
        st.button("Sign out", on_click=st.logout)


def _token() -> str:
    if _VISITOR not in st.session_state:
        kept = str(st.context.cookies.get(_VISITOR))
        is_ours = re.fullmatch("[0-9a-f]{64}", kept)
        st.session_state[_VISITOR] = kept if is_ours else secrets.token_hex(32)
    return str(st.session_state[_VISITOR])


def _profile() -> str:
    if _PROFILE not in st.session_state:
        everything, kept = for_everybody(), unquote(str(st.context.cookies.get(_PROFILE, "")))
        is_known = any(person.name == kept for person in everything.roster.everybody())
        last = kept if is_known else everything.book.store.last_trainee()
        st.session_state[_PROFILE] = last or DEFAULT_TRAINEE
    return str(st.session_state[_PROFILE])


def _profiles(current: str) -> None:
    names = sorted({current, *(person.name for person in services().roster.everybody())})
    key = f"profile_{current}"
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="profile"):
        st.caption("Profile", width="content")
        st.selectbox(
            "Profile",
            names,
            names.index(current),
            key=key,
            accept_new_options=True,
            placeholder="Choose, or type a new name",
            label_visibility="collapsed",
            on_change=safely(lambda: _switch_to(st.session_state.get(key) or current)),
        )


def _switch_to(name: str) -> None:
    use_profile(name)
    services().roster.join()
    # Or the new profile would carry on with the last one's conversation.
    for name_in_address in ("session", "drill"):
        st.query_params.pop(name_in_address, None)


def _remember(name: str, value: str) -> None:
    cookie = f"{name}={quote(value, safe='')}; path=/; max-age={_COOKIE_SECONDS}; samesite=lax"
    secure = "(location.protocol == 'https:' ? '; secure' : '')"
    run_script(Html(f"document.cookie = '{cookie}' + {secure}"), "cookie")
