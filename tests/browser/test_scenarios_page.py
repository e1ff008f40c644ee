from playwright.sync_api import expect

from tests.browser.app import press, say, text_box

MARKUP = "<img src=x> ![a](http://127.0.0.1:9/a.png)"


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")}
    page.locator("section:visible input[type=file]").last.set_input_files(file)


def test_a_coach_writes_tries_exports_and_imports_a_scenario(app):
    app.serve()
    page = app.open("/Scenarios")
    press(page, "Write a new one")
    page.get_by_label("Title", exact=True).fill("")
    page.get_by_label("Character's name").fill("Noor")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("title: this field is needed")
    expect(page.get_by_label("Character's name")).to_have_value("Noor")
    page.get_by_label("Title", exact=True).fill(MARKUP)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("h1")).to_have_text(MARKUP)

    page.get_by_role("tab", name="Lines").click()
    page.get_by_label("They answer").fill("The plant stays. It was never mine.")
    press(page, "Save the set of lines")
    expect(page.locator("textarea", has_text="id: new_scenario")).to_contain_text("never mine")
    with page.expect_download() as download:
        press(page, "Export")
    exported = download.value.path().read_text("utf-8")

    press(page, "Try it")
    expect(text_box(page)).to_be_visible()
    say(page, "Are you taking that plant with you?")
    expect(page.locator(".them").last).to_have_text("NoorThe plant stays. It was never mine.")

    page = app.open("/Scenarios")
    press(page, "Import")
    upload(page, "bad.yaml", exported.replace("character:", "charater:"))
    expect(page.get_by_role("alert")).to_contain_text("bad.yaml, line 3, charater")
    upload(page, "good.yaml", exported)
    expect(page.get_by_text("Editing \u00b7 new_scenario_2")).to_be_visible()


def test_the_coaching_cites_uploaded_guidance_after_an_opted_in_session(app):
    app.serve()
    page = app.open("/Scenarios")
    page.get_by_role("tab", name="Your guidance").click()
    upload(page, "ours.md", "# Gifts\n\nWhen a friend gives away something loved, ask them why.")
    expect(page.get_by_text("ours.md")).to_be_visible()
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_text("Passages: 1.")).to_be_visible()

    page = app.open("/?scenario=theo")
    consent = page.get_by_text("I have read the content note")
    expect(consent).to_be_visible()
    expect(text_box(page)).to_have_count(0)
    consent.click()
    expect(text_box(page)).to_be_visible()
    say(page, "Nice, thanks for the gift.")
    say(page, "I have to go now. Bye.")
    expect(page.locator(".card", has_text="your coach's guidance")).to_contain_text(
        "ours.md, Gifts"
    )
