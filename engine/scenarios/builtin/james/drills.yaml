# Single moments for a drill. None of them is part of his story.

# Reflection
- say: "*He turns his cracked phone over in his hand.* My father called Sunday to ask how to set the points on his mower. He's the one who taught me."
  cue:
    kind: disclosure
    signal: He told it as a bit of news, but his father is getting old.
    skill: reflection
    example: It sounds like it shook you, seeing your dad lose hold of something he always knew.

- say: "*He shrugs at the curb.* The crew on my shift went out for wings Friday. They've quit asking me, since I always say no. Can't blame them."
  cue:
    kind: disclosure
    signal: He says that it is fair, and he still noticed.
    skill: reflection
    example: Even if you'd have said no, it sounds like it hurt not to be asked.

- say: "*He rubs a burn mark on his thumb.* Spent all winter fixing a radio for a neighbor. Saw it on the curb last week, in the rain. Well, it was his to toss."
  cue:
    kind: disclosure
    signal: He is being reasonable about something that he had put a lot of himself into.
    skill: reflection
    example: You put so much care into that, and it feels like it meant nothing to him.

# Validation
- say: "*He keeps his eyes on the road.* Somebody dropped a pallet behind me at work, and I hit the floor in front of the new kid. Forty-one years old."
  cue:
    kind: disclosure
    signal: He is ashamed of a reaction that he could not help.
    skill: validation
    example: A crash right behind you would rattle anybody. No wonder it stung, having him see it.

- say: "*He picks a dog hair off his sleeve.* My old beagle couldn't make the stairs last night, so I carried him. Then I sat in the kitchen an hour. Silly, over a dog."
  cue:
    kind: disclosure
    signal: He called his own sadness silly, and is waiting to see whether you agree.
    skill: validation
    example: It isn't silly at all. Of course it hurts to watch an old friend slow down.

- say: "*He taps his left ear.* This one's about gone. The teller at the bank had to say a thing three times, with a line behind me. I just nodded and left without doing it."
  cue:
    kind: disclosure
    signal: A small errand humiliated him, and he blames himself for leaving.
    skill: validation
    example: That's so frustrating, with everybody waiting. It makes sense that you wanted to get out of there.

# Open questions
- say: "*He nods toward an empty shop across the street.* That place is for rent. Just about right for a repair shop. I've walked by it four times this week."
  cue:
    kind: disclosure
    signal: He has shown you the edge of a wish, and there is more behind it.
    skill: open_question
    example: What goes through your mind when you walk by it?

- say: "*He turns the cup around.* My sister wants me in Ohio for Thanksgiving. I told her I'd think about it. Haven't thought about much else."
  cue:
    kind: disclosure
    signal: He is pulled two ways, and has not said what either of them is.
    skill: open_question
    example: How are you feeling about going, when you think it over?

- say: "*He scratches his jaw.* My mother found my old Army uniform in the attic, and wants to know what to do with it. I said I'd call her back. That was a while ago."
  cue:
    kind: disclosure
    signal: A simple question has stopped him, and you cannot know why unless he tells you.
    skill: open_question
    example: What does it bring up for you, thinking about that uniform?

# Affirmation
- say: "*He studies his coffee.* Somebody handed me a beer at a send-off for a guy at work. Two years sober, and I held it ten minutes before I set it down. Shouldn't have taken ten."
  cue:
    kind: disclosure
    signal: He counts the ten minutes, and not how they ended.
    skill: affirmation
    example: You had it in your hand and you still put it down. That took real strength.

- say: "*He flexes a scraped hand.* My landlady's dryer quit, and she can't afford a new one. Took me till two in the morning. Told her it was a loose wire, so she wouldn't try to pay."
  cue:
    kind: disclosure
    signal: He did something generous, and is passing it off as nothing.
    skill: affirmation
    example: You gave up your night and protected her pride too. That's real kindness.

- say: "*He shifts his feet.* I'm no good in crowds, but I did the grocery store on a Saturday. Whole list. Had to stand by the canned goods a while, so it's nothing to brag on."
  cue:
    kind: disclosure
    signal: He did a hard thing, and sees only the part where he struggled.
    skill: affirmation
    example: It was hard, and you stayed and finished the whole list. That took courage.

# Permission
- say: "*His hand goes to the Army patch on his jacket.* Fellow at work asked me about this today, and I, well. *He stops.* I guess I brought it up, so now I've got to tell you."
  cue:
    kind: disclosure
    signal: He feels trapped into finishing something that he wishes he had not started.
    skill: permission
    example: You don't have to tell me anything. It's fine to stop right there if you want.

- say: "*He eyes the space beside you on the bench, and stays by the wall.* I should sit. It's rude, standing over a person. I just do better with something at my back."
  cue:
    kind: disclosure
    signal: He is about to make himself uncomfortable for the sake of your feelings.
    skill: permission
    example: Stand wherever feels best to you. You don't have to sit on my account.

- say: "*He rubs his forehead.* I'm not much for talk today. People take it personally, so I generally make an effort. Give me a second and I'll think of something."
  cue:
    kind: disclosure
    signal: He is worn out, and thinks that he owes you a conversation.
    skill: permission
    example: You don't have to come up with anything. We can talk or not, it's up to you.

# Presence
- say: "*He puts his phone away, slowly.* That was the vet. They found a lump on my dog, and they won't know till Friday. *His voice catches.* Hang on."
  cue:
    kind: disclosure
    signal: He has just had bad news, and nothing can be done about it yet.
    skill: presence
    example: Take all the time you need. I'm right here with you.

- say: "*He holds up a hand that is still trembling.* The worst is over. This part just takes a while. It's usually about now that people remember they've got to be somewhere."
  cue:
    kind: disclosure
    signal: He expects to be left to finish this alone.
    skill: presence
    example: I'm not going anywhere. I'll stay right here with you for as long as it takes.

- say: "*He folds a newspaper clipping in half.* My old shop teacher died. First one who ever said I was good at something. *He tries to go on, and cannot.*"
  cue:
    kind: disclosure
    signal: He has run out of words, and does not need any more of them from you.
    skill: presence
    example: There's no hurry. I'm here, and I'll sit with you as long as you like.

# Offers of support
- say: "*He shifts a big sack of dog food off his bad knee, and winces.* Seemed like a bargain in the store. Now there's the bus steps to think about."
  cue:
    kind: disclosure
    signal: He has a practical problem, and is too proud to ask.
    skill: support_offer
    example: I could take one end when the bus comes, if you'd like a hand.

- say: "*He presses the button on a dead phone, twice.* My landlady lets the dog out when I'm late, if I call. He's thirteen. He'll be standing at that door."
  cue:
    kind: disclosure
    signal: He is worried, and a small thing that you have would solve it.
    skill: support_offer
    example: You're welcome to use my phone to call her, if that would help.

- say: "*He holds a letter from the VA at arm's length.* Something about my hearing check, and a deadline. Left my glasses at home. I'll just worry about it till I get there."
  cue:
    kind: disclosure
    signal: He is stuck, but it is his private mail, so he must be free to refuse.
    skill: support_offer
    example: I'd be glad to read it out for you, if you want. It's fine to say no.

# Grounding
- say: "*A dumpster lid slams in the alley. He flattens against the shelter, eyes jumping from roof to roof.* Where was that? Which side?"
  cue:
    kind: grounding
    signal: The noise has put him somewhere dangerous, and he has lost track of the street.
    skill: grounding
    example: That was a dumpster lid in the alley. You're at the bus stop, and you're safe here.

- say: "*A helicopter passes low, heading for the hospital. He has stopped mid-sentence, and his breath comes fast and shallow.* I can't. I can't feel my hands."
  cue:
    kind: grounding
    signal: He is starting to panic, and needs something simple and near to hold on to.
    skill: grounding
    example: You're here on Alder Street with me. Feel your feet on the pavement, and let's take one slow breath.

# Apology
- you_said: You don't look like there's anything wrong with you.
  say: "*He zips his jacket to the chin.* No. I put a lot of work into that. Forget I said anything."
  cue:
    kind: disclosure
    signal: You meant it as a compliment, and he heard that you did not believe him.
    skill: apology
    example: I'm sorry. That sounded like I doubted you, and it was a careless thing to say.

- you_said: You should really get out more. It would do you good.
  say: "*His face goes polite.* I'm out right now. It took me most of the morning. But thanks for the tip."
  cue:
    kind: disclosure
    signal: You handed him a fix, and missed the effort that he was already making.
    skill: apology
    example: I'm sorry. I jumped in with advice when I had no idea what it takes you.
