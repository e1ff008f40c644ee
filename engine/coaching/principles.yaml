# The reflection's twelve principles. `kept_by` and `broken_by` tie each to the judge's skills.
- title: Safety first
  advice: A startled body cannot listen. Say calmly what is true right now, and keep your distance.
  example: That was a lot to take. There's nothing you need to do right now, and I'm not going anywhere.
  source: SAMHSA, trauma-informed approach (2014)
  kept_by: [grounding]
  broken_by: [minimising]
- title: Be straight
  advice: Promise nothing that you cannot know, and when you get it wrong, say so without excuses.
  example: I don't have the right words for this, but I'm glad to listen.
  source: SAMHSA, trustworthiness and transparency (2014)
  kept_by: [apology]
  broken_by: [cliche]
- title: Stand beside, not in front
  advice: A little of your own experience can be company. Keep it short, and hand the floor back.
  example: I've had hard days too, but yours are your own. How is it for you?
  source: SAMHSA, peer support (2014)
  kept_by: [self_disclosure]
  broken_by: [self_focus]
- title: With them, not for them
  advice: They know their life and you do not. Ask what would help before you suggest anything.
  example: Is there anything that usually helps when this happens?
  source: SAMHSA, collaboration and mutuality (2014)
  kept_by: [support_offer]
  broken_by: [advice]
- title: Leave the choice with them
  advice: Trauma takes control away. Give some back by making it easy to say no.
  example: We can talk or just wait. Either is fine.
  source: SAMHSA, empowerment, voice and choice (2014)
  kept_by: [permission]
  broken_by: [pressure]
- title: See the person, not the type
  advice: A uniform, a diagnosis or a background tells you little. Let them say what it meant.
  example: I don't know what it's been like for you, but it makes sense that it's hard.
  source: SAMHSA, cultural, historical and gender issues (2014)
  kept_by: [validation]
  broken_by: [judging]
- title: Ask openly
  advice: A question that cannot be answered with yes or no lets them choose how much to say.
  example: What has today been like?
  source: Motivational interviewing (OARS), open questions
  kept_by: [open_question]
- title: Name a real strength
  advice: Point to something that they did, not to how wonderful they are.
  example: You keep showing up, even when it costs you.
  source: Motivational interviewing (OARS), affirmations
  kept_by: [affirmation]
- title: Say back what you heard
  advice: Put their feeling into your own words, and do it at least as often as you ask.
  example: It sounds like this takes more out of you than people see.
  source: Motivational interviewing (OARS), reflections and summaries; MITI 4.2.1
  kept_by: [reflection]
  broken_by: [ignoring]
- title: Do not press for the story
  advice: Retelling can bring it all back. What happened is theirs to offer, and you can help without it.
  example: You don't have to tell me any more than you want to.
  source: Psychological First Aid
  broken_by: [prying]
- title: Let it be quiet
  advice: After something heavy, staying is an answer. You need not fill the gap.
  example: Take your time. I'm not in a hurry.
  source: Psychological First Aid
  kept_by: [presence]
- title: Ask directly, then link to help
  advice: If there are warning signs, use the word suicide, take the answer calmly, and help them reach support.
  example: Are you thinking about suicide?
  source: US Department of Veterans Affairs, S.A.V.E.
  kept_by: [risk_question]
