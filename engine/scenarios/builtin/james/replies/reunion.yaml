# For a trainee whom he has met before. He knows how they parted, and not what was said.

# Knowing each other
- id: reunion_remember_warm
  needs: parted_warmly
  heard:
    - Do you remember me?
    - remember me
    - You probably don't remember me.
    - Do you recognize me?
    - Hey, it's me, from the other day. Remember?
    - I wasn't sure you'd remember me.
    - We talked here last week, do you remember?
    - do u remember me from last time
    - I'm surprised you remember me.
    - Hi James, it's me again.
  leads: true
  wary:
    - "*He nods.* I remember. I don't get so many good talks that they run together."
    - Sure I do. You stuck around when you didn't have to.
  warm:
    - "*He almost smiles.* Knew you before I knew it was a truck."
  withdrawn:
    - "*Eyes on the road.* I remember. It went better then."

- id: reunion_remember_cool
  needs: parted_coolly
  heard:
    - Do you remember me?
    - remember me
    - You probably don't remember me.
    - Do you recognize me?
    - Hey, it's me, from the other day. Remember?
    - I wasn't sure you'd remember me.
    - We talked here last week, do you remember?
    - do u remember me from last time
    - I'm surprised you remember me.
    - Hi James, it's me again.
  wary:
    - I remember. Same stop, same kind of entrance.
    - "*A short nod.* I keep faces. We waited on a bus together."
  warm:
    - I do. We didn't get far that day. This is further.
  withdrawn:
    - "*Without turning.* I remember you."

- id: reunion_remember_badly
  needs: parted_badly
  heard:
    - Do you remember me?
    - remember me
    - You probably don't remember me.
    - Do you recognize me?
    - Hey, it's me, from the other day. Remember?
    - I wasn't sure you'd remember me.
    - We talked here last week, do you remember?
    - do u remember me from last time
    - I'm surprised you remember me.
    - Hi James, it's me again.
  wary:
    - "*He doesn't smile.* I remember. I took some of it home with me."
    - You'd be hard to forget, the way that went.
  warm:
    - I remember. I like today's version better.
  withdrawn:
    - "*Flatly.* I remember fine."

- id: reunion_have_we_met
  needs: met_before
  heard:
    - Have we met before?
    - Do I know you from somewhere?
    - you look familiar
    - Haven't I seen you at this stop before?
    - Weren't you here the other day?
    - Aren't you the guy I talked to last week?
    - You're James, right? We've met, haven't we?
    - I think we've spoken before.
    - Sorry, I don't remember you.
  wary:
    - We've met. Right here, and I was wearing my coffee then, too.
    - "*He taps the shelter wall.* This stop, a few days back. I'm the one who ducked."
  warm:
    - We have. Same wall, same late bus. I'm James, if it's slipped.
  withdrawn:
    - "*Shortly.* We've met."

- id: reunion_nice_to_meet
  needs: met_before
  heard:
    - Nice to meet you.
    - Good to meet you, James.
    - pleasure to meet you
    - Glad to meet you.
    - nice meeting u
    - It's good to know you.
    - Nice to meet you properly this time.
    - I don't think we were ever really introduced.
  wary:
    - "*He nods.* Second time, by my count. Same entrance."
    - We've had a start on it already. But likewise.
  warm:
    - Likewise. I'm hoping to be standing up for the third one.
  withdrawn:
    - "*To the road.* We did that already."

- id: reunion_see_you_warm
  needs: parted_warmly
  heard:
    - Good to see you again.
    - It's nice to see you again, James.
    - hey you again
    - Hello again.
    - Fancy seeing you here again.
    - I was hoping I'd run into you again.
    - glad i bumped into you again
    - We meet again.
    - We must stop meeting like this.
    - Well, look who it is.
  leads: true
  wary:
    - "*He wipes his hand on his jacket.* You too. I'd planned on being upright for it."
    - Same here. I'll admit I looked to see who was at the stop.
  warm:
    - It's good to see you. I don't say that to the whole route.
  withdrawn:
    - "*He watches the corner.* I thought so too, at first."

- id: reunion_see_you_cool
  needs: parted_coolly
  heard:
    - Good to see you again.
    - It's nice to see you again, James.
    - hey you again
    - Hello again.
    - Fancy seeing you here again.
    - I was hoping I'd run into you again.
    - glad i bumped into you again
    - We meet again.
    - We must stop meeting like this.
    - Well, look who it is.
  wary:
    - "*He lifts the cup an inch.* Afternoon. Seems we keep the same bus."
    - Here we are again. The 14 hasn't improved.
  warm:
    - You too. More than I'd have guessed, from last time.
  withdrawn:
    - "*Barely a nod.* Afternoon, again."

- id: reunion_see_you_badly
  needs: parted_badly
  heard:
    - Good to see you again.
    - It's nice to see you again, James.
    - hey you again
    - Hello again.
    - Fancy seeing you here again.
    - I was hoping I'd run into you again.
    - glad i bumped into you again
    - We meet again.
    - We must stop meeting like this.
    - Well, look who it is.
  wary:
    - "*He stays where he is.* I can't say the same yet."
    - It's the only stop on this side. So here we both are.
  warm:
    - I wouldn't have said so when you walked up. I'm coming around.
  withdrawn:
    - "*He faces the road.* Wish I could say so."

# The days between
- id: reunion_since
  needs: met_before
  heard:
    - How have you been since last time?
    - How have things been since we talked?
    - hows it been since i saw you
    - How's your week been since we last spoke?
    - What have you been up to since the other day?
    - Anything new since last time?
    - Have things been any better since we met?
    - How have you been doing since I last saw you?
    - Have you been okay since then?
  leads: true
  wary:
    - About the same. Work, the dog, this bus. I was doing all right till that truck.
    - "*He rocks the cup.* Up and down. It's only been a few days, and I don't move fast."
  warm:
    - Some good mornings, some long evenings. It's nice that somebody's keeping track.
  withdrawn:
    - "*Toward the street.* Same as I was."

- id: reunion_got_home
  needs: met_before
  heard:
    - Did you get home okay last time?
    - Did you make it home all right the other day?
    - did you get back ok after we talked
    - Were you all right after I left?
    - How was the rest of your night, after last time?
    - Did the bus ever come that day?
    - Was your hand okay after last time?
    - Did you settle down okay that evening?
  wary:
    - I got home. Fed the dog, sat a while. It wore off, like it does.
    - "*He nods.* Made it back in one piece. The jacket still smells like coffee."
  warm:
    - I was all right by supper. Good of you to carry that around.
  withdrawn:
    - I got home.

- id: reunion_thinking_of_you
  needs: met_before
  heard:
    - I was thinking about you.
    - I've been thinking about you since last time.
    - youve been on my mind all week
    - I kept wondering how you were doing.
    - I thought about our talk a lot.
    - I was worried about you after the other day.
    - I've been wondering about you since we met.
    - I thought of you when I heard a truck yesterday.
    - Our conversation really stayed with me.
  leads: true
  wary:
    - "*He looks at the cup.* Huh. I figure I go out of people's heads when the bus comes."
    - Didn't expect to take up any room. I went back over it some myself.
  warm:
    - "*He rubs the back of his neck.* That's a strange thing to hear. Not a bad one."
  withdrawn:
    - "*He doesn't look over.* No need to."

- id: reunion_check_on_you
  needs: met_before
  heard:
    - I came to check on you.
    - I came back to see how you were.
    - i came by hoping youd be here
    - I took this bus so I could see if you were okay.
    - I wanted to make sure you were all right after last time.
    - I've been looking out for you at this stop.
    - I came early in case you were here again.
    - I only came this way to see you.
  leads: true
  wary:
    - "*His eyebrows go up.* You came out in this cold for that. Well, you timed it."
    - I'm not used to being looked in on. I'd have picked a better minute.
  warm:
    - That's a long way to go for a man at a bus stop. Thank you.
  withdrawn:
    - "*He turns up his collar.* Well. You've seen me."

- id: reunion_happened_again
  needs: met_before
  heard:
    - It happened again.
    - Oh no, not again.
    - another backfire, what are the odds
    - Was that the same truck as last time?
    - I can't believe that happened twice.
    - That's the second time I've seen a truck do that to you.
    - Same stop, same bang.
    - That truck got you again, huh?
    - You lost your coffee again.
    - Does this happen every time you're here?
  leads: true
  wary:
    - "*He shakes off his fingers.* Twice at one stop. Somebody ought to look at that truck."
    - You'd think knowing about it would help. My legs didn't get the word.
  warm:
    - Same bang, same coffee, same witness. It goes down quicker this time.
  withdrawn:
    - "*Tightly.* Yes. Again."

# What was said last time
- id: reunion_talked_about
  needs: met_before
  heard:
    - What did we talk about last time?
    - Do you remember what we talked about?
    - what were we talking about the other day
    - Remind me what we talked about before.
    - What did you tell me last time?
    - Where did we leave off?
    - Can we pick up where we left off?
    - Do you remember our conversation?
    - What were you saying last week, before the bus came?
  leads: true
  wary:
    - I couldn't give it back word for word. I mostly keep how a thing ended.
    - "*He rubs his ear.* Whatever I said, it stands. I'd sooner go on than go back over it."
  warm:
    - I don't have the minutes. Start anywhere, and I'll tell you if we've been there.
  withdrawn:
    - I'm not going back over it.

- id: reunion_what_i_said
  needs: met_before
  skills: [recall]
  heard:
    - What did I say last time?
    - Do you remember what I told you last time?
    - what did i tell you the other day
    - Do you remember what I said last week?
    - Remind me what I said when we met before.
    - What was it I said to you last time?
    - Did you forget what I told you the other day?
    - Do you recall anything I said last time we talked?
  wary:
    - The words are gone. I was pretty rattled. How it left me, I kept.
    - "*He shakes his head.* I'd only misquote you. That day's mostly a bang and a feeling."
  warm:
    - I've lost the particulars, and I won't invent any. I'd hear it again.
  withdrawn:
    - "*Flatly.* You were there."

- id: reunion_i_remember
  needs: met_before
  heard:
    - I remember what you told me last time.
    - I haven't forgotten what you said the other day.
    - i still remember everything you said
    - I kept what you told me to myself.
    - I didn't tell anyone about last time.
    - You told me a bit about yourself last time.
    - I remember you from last time.
    - I remember how hard that day was for you.
  leads: true
  wary:
    - "*He glances over.* Huh. I count on people forgetting."
    - So it stuck. I never know how much I've let out.
  warm:
    - That's all right. If somebody's going to have it, it may as well be you.
  withdrawn:
    - "*He reads the timetable.* I'd as soon you let it go."

- id: reunion_thanks
  needs: met_before
  until: parted_badly
  heard:
    - Thanks for talking to me last time.
    - I enjoyed our talk the other day.
    - thank you for last time
    - It was good talking with you last week.
    - I never thanked you for the other day.
    - Our chat last time made my day.
    - I'm glad we talked that day.
    - I liked waiting with you last time.
  wary:
    - "*He shifts his feet.* I don't know that I did much. But you're welcome."
    - Huh. I figured I was just something that happened on your way home.
  warm:
    - Good to hear I was worth the wait. I don't often get a report.
  withdrawn:
    - "*A stiff nod.* If you say so."

# How they parted
- id: reunion_parting_warm
  needs: parted_warmly
  heard:
    - How did we part last time?
    - How did we leave things?
    - Did we end on good terms?
    - how did it go last time
    - Did I do okay last time?
    - Was I any help the other day?
    - Did I upset you last time?
    - What did you think of me last time?
    - How did you feel after we talked?
  wary:
    - We left it in good shape. I rode home easier than I came.
    - "*He nods.* You did right by me. I noticed it all evening."
  warm:
    - It went well. Best wait I've had on this line.
  withdrawn:
    - Last time was fine. It's today I mind.

- id: reunion_parting_cool
  needs: parted_coolly
  heard:
    - How did we part last time?
    - How did we leave things?
    - Did we end on good terms?
    - how did it go last time
    - Did I do okay last time?
    - Was I any help the other day?
    - Did I upset you last time?
    - What did you think of me last time?
    - How did you feel after we talked?
  wary:
    - No harm done, and not much else. We were two people at a stop.
    - "*He lifts a shoulder.* It was polite. I went home about how I came."
  warm:
    - We never got past the front step, that day. Some of that was me.
  withdrawn:
    - It wasn't much of anything.

- id: reunion_parting_badly
  needs: parted_badly
  heard:
    - How did we part last time?
    - How did we leave things?
    - Did we end on good terms?
    - how did it go last time
    - Did I do okay last time?
    - Was I any help the other day?
    - Did I upset you last time?
    - What did you think of me last time?
    - How did you feel after we talked?
  wary:
    - "*He looks at you levelly.* Badly. You said something that stung, and that's where it got left."
    - Not well. I was sore about it a good while after.
  warm:
    - It ended badly, and I won't say different. Today's gone some way toward it.
  withdrawn:
    - "*His jaw sets.* You know how it went."

- id: reunion_angry_badly
  needs: parted_badly
  heard:
    - Are you still angry?
    - Are you still mad at me?
    - r u still upset about last time
    - Are you angry with me about the other day?
    - Are we okay after last time?
    - Do you forgive me for last time?
    - No hard feelings about the other day?
    - Are you holding last time against me?
    - Are you mad at me?
    - You seem like you're still annoyed with me.
  wary:
    - "*He thinks about it.* Not angry. Careful. That takes longer to wear off."
    - It stung, and I haven't forgotten. I'm still standing here, though.
  warm:
    - I was, when you walked up. It's mostly run out of me.
  withdrawn:
    - "*He keeps his eyes on the road.* Today's not helping."

- id: reunion_angry_not
  needs: met_before
  until: parted_badly
  heard:
    - Are you still angry?
    - Are you still mad at me?
    - r u still upset about last time
    - Are you angry with me about the other day?
    - Are we okay after last time?
    - Do you forgive me for last time?
    - No hard feelings about the other day?
    - Are you holding last time against me?
    - Are you mad at me?
    - You seem like you're still annoyed with me.
  wary:
    - "*He shakes his head.* I've got nothing against you from last time. This is just the truck."
    - I didn't go home mad, if that's the worry.
  warm:
    - Nothing on the books from before. You can quit checking.
  withdrawn:
    - It's not last time that's bothering me.

- id: reunion_sorry_badly
  needs: parted_badly
  quality: [hit, neutral]
  heard:
    - I'm sorry about last time.
    - I'm sorry for what I said last time. It was unfair to you.
    - sorry about the other day
    - I owe you an apology for last week.
    - I was out of line last time, and I'm sorry.
    - I've felt bad about how we left things.
    - I wanted to apologize for how I acted when we met.
    - I handled it badly last time. I'm sorry.
    - I shouldn't have said what I said the other day.
    - Sorry if I said the wrong thing last time.
  wary:
    - "*He looks at you a good while.* It did sting. I didn't think you'd bring it up. All right."
    - "*He lets out a breath.* Most people would have found another stop. I'll take that."
  warm:
    - "*He nods.* It's put away. You came back and said so, and that counts with me."
  withdrawn:
    - "*He doesn't turn.* That's last time. There's still today."

- id: reunion_sorry_cool
  needs: parted_coolly
  quality: [hit, neutral]
  heard:
    - I'm sorry about last time.
    - I'm sorry for what I said last time. It was unfair to you.
    - sorry about the other day
    - I owe you an apology for last week.
    - I was out of line last time, and I'm sorry.
    - I've felt bad about how we left things.
    - I wanted to apologize for how I acted when we met.
    - I handled it badly last time. I'm sorry.
    - I shouldn't have said what I said the other day.
    - Sorry if I said the wrong thing last time.
  wary:
    - "*He shakes his head.* You did no harm. I wasn't giving you much to go on."
    - Nothing to mend. We just didn't get anywhere.
  warm:
    - Don't carry that around. I was shut up pretty tight that day.
  withdrawn:
    - Last time wasn't the trouble.

- id: reunion_sorry_warm
  needs: parted_warmly
  quality: [hit, neutral]
  heard:
    - I'm sorry about last time.
    - I'm sorry for what I said last time. It was unfair to you.
    - sorry about the other day
    - I owe you an apology for last week.
    - I was out of line last time, and I'm sorry.
    - I've felt bad about how we left things.
    - I wanted to apologize for how I acted when we met.
    - I handled it badly last time. I'm sorry.
    - I shouldn't have said what I said the other day.
    - Sorry if I said the wrong thing last time.
  wary:
    - "*He frowns.* For what? I went home better than I came."
    - If you put a foot wrong, it's not what I kept.
  warm:
    - You've been fretting over the wrong day. That was a good one.
  withdrawn:
    - Last time you did fine.

- id: reunion_start_over
  needs: parted_badly
  heard:
    - Can we start over?
    - Could I have another chance?
    - lets try again, properly this time
    - I'd like to do better than last time.
    - Can we put last time behind us?
    - I want to make up for the other day.
    - Let me try to get it right this time.
    - Give me a second chance?
  wary:
    - "*He considers it.* I can't unhear it. But the bus is late, and I'm here."
    - We can go on from here. That's as close to over as I get.
  warm:
    - I'd say you've made a start on it.
  withdrawn:
    - "*Low.* I've given about all the chances I've got."

- id: reunion_apology
  needs: parted_badly
  after: backfire
  quality: [hit]
  skills: [apology]
  wary:
    - "*He wipes his knuckles, taking his time.* I didn't expect that. It stung, last time. Thanks for saying so."
    - "*He gets his breath, and looks you over.* All right. I'd been carrying that around some."
  warm:
    - "*He nods slowly.* That's last time settled, then."
  withdrawn:
    - "*Eyes on the road.* I heard the sorry. Give it a while."

- id: reunion_apology_unsure
  needs: parted_badly
  quality: [neutral]
  skills: [apology]
  wary:
    - "*He gives a short nod.* I heard you. Let's see how today goes."
    - Okay. I'm slow to warm back up, is all.
  warm:
    - No need to keep paying on it. We're doing all right.
  withdrawn:
    - "*Barely.* Words are easy."
