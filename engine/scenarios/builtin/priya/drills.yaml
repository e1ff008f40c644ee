# Single moments from the same morning. None of them is part of her story.

- say: "*She listens to the day nurses through the door.* I made an error last night that put a man in intensive care, and out there they're handing out breakfast. Somebody just laughed about a bagel."
  cue:
    kind: disclosure
    signal: She described the ward, and left out how it feels to be watching it.
    skill: reflection
    example: It sounds lonely, like the world has moved on and you're still stuck in last night.

- say: "*She checks the clock again.* My manager's coming at a quarter to eight, about my error. I keep wishing she'd hurry, and then I hear footsteps and feel sick."
  cue:
    kind: disclosure
    signal: She is pulled two ways at once, and has named neither feeling.
    skill: reflection
    example: You want it over with, and you're dreading it at the same time.

- say: "*She turns her mug around.* The patient I harmed is in intensive care, so he isn't mine anymore and I can't open his chart. For four nights I knew everything about him. Now I get one word, secondhand."
  cue:
    kind: disclosure
    signal: Under the rule about the chart, there is a feeling that she has not put into words.
    skill: reflection
    example: It sounds like you feel shut out and helpless, when you still care so much about him.

- say: "*She wipes her eyes angrily.* I got through reporting my own error, and five more hours of work, without a tear. Then the vending machine kept my quarters and I nearly howled. It's ridiculous."
  cue:
    kind: disclosure
    signal: She thinks that her reaction is absurd, and is waiting for you to agree.
    skill: validation
    example: It's not ridiculous at all. Of course it got to you, after holding in that much all night.

- say: "*She pushes some crackers away.* They tell me my patient is stable after my error, so I ought to be relieved. I still feel sick. I don't know what's the matter with me."
  cue:
    kind: disclosure
    signal: She believes that she is having the wrong feeling.
    skill: validation
    example: It makes sense that you still feel sick. That was a terrible fright, and he matters to you.

- say: "*She rubs her forehead.* There's a review of my error on Monday. I know they're fair, I know it's routine, and I'm still terrified. You'd think a grown woman could be reasonable."
  cue:
    kind: disclosure
    signal: She is scolding herself for being afraid.
    skill: validation
    example: Of course you're terrified. Anyone would be, waiting all weekend for something that matters so much.

- say: "*She looks at her car keys.* My roommate's driving me home from this awful shift, and then I have four days off. I usually love that part. *She trails off.*"
  cue:
    kind: disclosure
    signal: She stopped just short of saying what is different today.
    skill: open_question
    example: What's on your mind when you think about those four days?

- say: "*She straightens a stack of sugar packets.* I've answered about sixty questions since my error last night. What time, which room, who was told. It's funny what nobody asks."
  cue:
    kind: disclosure
    signal: She hinted that there is something she would talk about, given room.
    skill: open_question
    example: What do you wish somebody had asked you?

- say: "*She turns her badge over.* Nine years a nurse, and last night I hurt a patient for the first time. This place looks different this morning. I can't explain it."
  cue:
    kind: disclosure
    signal: She has begun on something that she does not understand yet. A yes or no would end it.
    skill: open_question
    example: I'd like to hear, if you want to try. What feels different to you this morning?

- say: "*She shrugs.* I noticed my medication error before anybody else did. I called for help and said it was me, with my knees going. That's only what you're supposed to do."
  cue:
    kind: disclosure
    signal: She passed over something that she did well, as if it did not count.
    skill: affirmation
    example: You told the truth when you were terrified, because he came first. That took real courage.

- say: "*She rubs her neck.* After my error I still had five other patients. One was frightened about a test, so I sat with her a minute. I don't suppose I was much use."
  cue:
    kind: disclosure
    signal: She mentioned a good thing that she did, and dismissed it in the same breath.
    skill: affirmation
    example: You were hurting, and you still made time for someone who was scared. That shows how much you care.

- say: "*She caps her pen.* The report on my error came to four pages. I kept finding softer ways to put things, and crossing them out. So now it makes me look terrible."
  cue:
    kind: disclosure
    signal: She sees only how the report looks, and not what writing it that way says about her.
    skill: affirmation
    example: You chose the truth over looking good, line after line. That takes real integrity.

- say: "*She takes a breath and squares up.* I suppose you want to hear about my error too. Everybody has. Give me a second, and I'll go through it again."
  cue:
    kind: disclosure
    signal: She is bracing herself for something that she believes she owes you.
    skill: permission
    example: You don't have to go through it for me. We can talk about anything you like, or nothing.

- say: "*She stares at a form.* I could ask for next week off, after a night like that. I've picked up this pen three times. I ought to have an answer, and I can't tell what I want."
  cue:
    kind: disclosure
    signal: She is exhausted, and is pressing herself for a decision.
    skill: permission
    example: You don't have to decide that this morning. It's okay to leave it until you're ready.

- say: "*She blinks hard at the ceiling.* Sorry. It was a bad shift, and I don't cry at work. I'll have my face back in a moment, and then I'll be better company."
  cue:
    kind: disclosure
    signal: She is apologizing for her tears, and working hard to be presentable for you.
    skill: permission
    example: You don't have to hold it together for me. It's okay to cry, or not, whatever you need.

- say: "*Her hands go still on the table.* A man is in intensive care because of me. There isn't anything to say about that. I just keep knowing it."
  cue:
    kind: disclosure
    signal: She is not asking for an answer, and there is none to give.
    skill: presence
    example: I'm here with you. We can just sit with it for as long as you like.

- say: "*She looks at the empty chair.* Ten minutes until my manager comes to talk about my error. You've probably got things to do. I'm fine, it's just very quiet in here."
  cue:
    kind: disclosure
    signal: She told you that you could go, and does not seem to want you to.
    skill: presence
    example: I'm in no hurry. I'll stay right here with you until she comes.

- say: "*She starts a sentence, and her voice gives out.* Sorry. It's been the worst night I've ever worked, and I seem to have run out of words. That never happens."
  cue:
    kind: disclosure
    signal: She cannot talk just now, and another question would be work.
    skill: presence
    example: Take your time. I'm right here, and I'm not going anywhere.

- say: "*She digs through her bag.* I'm too tired to drive after last night, so my car's staying here, and I've just realized I have to get back for it. I can't work out how. It's one small problem, and I can't do it."
  cue:
    kind: disclosure
    signal: A small practical problem has become too much, and she will not ask for anything.
    skill: support_offer
    example: I could give you a ride back for your car tomorrow, if that would help. It's fine to say no.

- say: "*She eyes the door.* To get out of here, I have to walk past the nurses' station. Everyone at it knows about my error. It's thirty feet, and I keep measuring it."
  cue:
    kind: disclosure
    signal: She is stuck on something that would be easier with two, and it should stay her choice.
    skill: support_offer
    example: I could walk past the desk with you when it's time, if you'd like.

- say: "*She counts on her fingers.* The review of my error is Monday at ten, and it takes an hour. Then I come out into that hallway by myself. I keep getting stuck on the hallway."
  cue:
    kind: disclosure
    signal: She has told you exactly when she will need somebody, without asking.
    skill: support_offer
    example: If you'd like, I could meet you in that hallway afterward. Only if it would help.

- say: "*She nods off for a second, jerks awake and grabs the table.* What time is it? I haven't done my rounds, I've left them all, who's got my patients? *She is breathing fast.*"
  cue:
    kind: grounding
    signal: She woke in a panic, and does not know that her shift has ended.
    skill: grounding
    example: You're in the break room, and your shift is over. The day nurses have them. Let's take a slow breath together.

- say: "*Her words speed up, and she presses a hand to her chest.* There's the meeting about my error, and then the review, and then what if, and then. I can't get any air. My fingers are tingling."
  cue:
    kind: grounding
    signal: Her thoughts have raced days ahead, and her body has gone into panic.
    skill: grounding
    example: I'm right here with you. Can you feel your feet on the floor? Let's breathe out slowly together.

- you_said: At least the patient didn't die. It could have been a lot worse.
  say: "*She sets down her mug very carefully.* He's in intensive care because of my error. I'll be sure to tell his wife how lucky he is."
  cue:
    kind: disclosure
    signal: You meant it as comfort, and she heard that it does not matter.
    skill: apology
    example: I'm sorry. I made it sound small, and it isn't. That was a careless thing to say.

- you_said: How did you get a medication wrong? Didn't you check it?
  say: "*Her face goes blank.* I've asked myself that all night, and I get asked officially on Monday. I thought you'd come in to see how I was."
  cue:
    kind: disclosure
    signal: Your question sounded like blame, and she has closed up.
    skill: apology
    example: I'm sorry. That was unfair of me, and I had no business asking. I did come to see how you are.
