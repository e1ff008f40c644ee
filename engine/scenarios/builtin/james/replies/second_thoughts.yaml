# Talk about the talk: awkwardness, apologies, thanks and good wishes.

- id: about_you_not_usually_chatty
  heard:
    - I don't normally talk to people at bus stops, I promise I'm not a weirdo.
    - You must think I'm some crazy lady who goes around chatting to strangers.
    - I usually just stare at my phone, so this is me being brave.
    - I never do this, I'm not the type to go up to strangers
    - this is really out of character for me i usually keep to myself
    - You probably think I'm a bit odd, just starting to talk to you like this.
    - Is it weird that I'm talking to you?
    - I don't usually talk to people at bus stops, to be honest.
    - I'm not normally one to chat with strangers.
    - i never talk to random people like this
    - Normally I'd have my headphones in and not say a word to anyone.
    - This isn't like me, I usually keep to myself on the way home.
    - Usually I do not speak with people I don't know.
  wary:
    - "*He glances at the wet cuff.* I'm in no position to call anybody odd."
    - "It's a bus stop. People have done stranger things here than talk."
  warm:
    - "I don't do much of it either. For two amateurs, we're getting by."
  withdrawn:
    - "*A shrug.* Free country."

- id: about_you_said_something_dumb
  heard:
    - I don't know why I said that, it was such a dumb thing to say.
    - Scratch that, stupid question, of course you're not okay.
    - Ha, you're right, that was a daft thing to ask.
    - Well, that was a stupid thing to say, ignore me.
    - ugh dumb question sorry
    - I can't believe I just said that, what an idiot.
    - Sorry, that was silly of me, the answer is obvious.
  wary:
    - "I've heard dumber. Said some of it."
    - "*He moves the cup an inch.* Nobody's writing it down."
  warm:
    - "I just took cover from a truck. You're still ahead on the day."
  withdrawn:
    - "Forget it."

- id: kindness_sorry_made_light
  heard:
    - Sorry, I shouldn't have laughed, it's a nervous thing, I wasn't laughing at you.
    - I didn't mean to make light of it, I know it's not a small thing.
    - Sorry, I shouldn't be joking about it, it's not funny.
    - that was flippant of me sorry i know its serious
    - I wasn't making fun of you, I hope you know that.
    - I am sorry for smiling, it was not because of you.
    - Sorry, I didn't mean to brush it off like it was nothing.
  wary:
    - "*He takes a second with that.* All right. I'll take your word."
    - "People go light when they don't know where to step. I do it myself."
  warm:
    - "I know what mean sounds like. I'm not holding it against you."
  withdrawn:
    - "*Eyes on the road.* All right."

- id: about_you_lost_my_thread
  heard:
    - I had something I was going to say and it's gone clean out of my head.
    - Anyway, I don't really know where I was going with that story.
    - I've completely lost my train of thought now, sorry.
    - i forgot what i was gonna say lol
    - Sorry, I went off on a total tangent there and lost my point.
    - There was a point to that when I started, I swear.
    - Where was I going with this?
  wary:
    - "It'll come back around. Likely before the bus does."
    - "*He waits a second.* Can't help you. I wasn't driving."
  warm:
    - "Let it go and it'll turn up. That's how I find most of my screwdrivers."
  withdrawn:
    - "It happens."

- id: about_you_out_of_small_talk
  heard:
    - Um, so, yeah. I didn't really plan past hello.
    - Well, I think I've officially run out of small talk.
    - That's it, that's all my conversation used up.
    - ok im out of things to say now
    - I'm trying to think of another topic and I've got nothing.
    - I don't know what else we can talk about, my head is empty.
    - And now comes the awkward silence, I suppose.
  wary:
    - "You lasted longer than I would have."
    - "*He looks up the street.* No law says it has to be filled."
  warm:
    - "Then we'll stand here a bit. That's the part I'm good at."
  withdrawn:
    - "Suits me."

- id: about_you_overthinking
  heard:
    - I'm probably going to lie awake tonight replaying this and cringing at myself.
    - I'm probably overthinking this, I overthink everything.
    - I'm trying too hard, aren't I?
    - I second guess every single thing that comes out of my mouth.
    - im so in my head right now sorry
    - I'll be kicking myself about this conversation all the way home.
    - I think too much about every word, it is my problem.
  wary:
    - "I'd save the effort. I'm not grading."
    - "*A sideways look.* That's a lot of engine for a bus stop."
  warm:
    - "I run things back too. They never come out any different. You're doing all right."
  withdrawn:
    - "Don't work at it."

- id: kindness_sounds_like_cliche
  heard:
    - God, I sound like a greeting card, don't I?
    - I know that's a cliché and you've probably heard it a hundred times.
    - I know sorry doesn't really cover it, but I don't have a better word.
    - For what it's worth, anyway, which coming from a stranger probably isn't much.
    - That sounded so cheesy, sorry, like something off a poster.
    - i know its just words and it doesnt fix anything
    - I know that's what everyone says, I just couldn't think of anything better.
  wary:
    - "There's only so many words. They all come used."
    - "*One shoulder lifts.* I've heard worse, from people who were paid for it."
  warm:
    - "Most of what I own is secondhand. It still works."
  withdrawn:
    - "I've heard it."

- id: about_you_finding_the_words
  heard:
    - I'm not sure how to put this without it sounding weird, so bear with me.
    - I don't want to just say something empty, so give me a second.
    - Hang on, let me think how to say this properly.
    - im trying to find the right words give me a sec
    - Bear with me, I want to get this right.
    - One moment please, I am thinking how to explain it.
    - How do I put this?
  wary:
    - "*He checks the empty street.* Looks like you've got time."
    - "Plain's fine. It doesn't need a bow on it."
  warm:
    - "No hurry. I've been known to take a week over a sentence."
  withdrawn:
    - "*He waits.*"

- id: about_you_sorry_drifted
  heard:
    - sorry i went quiet i was just thinking about what you said
    - Sorry, I'm not ignoring you, I just had to answer a text from work.
    - Sorry, I zoned out for a second there.
    - Sorry, I was miles away, I'm back now.
    - sorry got distracted by my phone
    - I didn't mean to go silent on you, my mind wandered.
    - Excuse me for the slow answer, I was in my thoughts.
  wary:
    - "I don't mind a gap. I leave plenty."
    - "*He nods at the road.* You didn't miss the bus, anyhow."
  warm:
    - "That's all right. It's restful, somebody who doesn't fill every second."
  withdrawn:
    - "Didn't notice."

- id: about_you_scattered
  heard:
    - Sorry, my brain is fried after work, I'm not making much sense.
    - Don't mind me, I'm mostly just thinking out loud here.
    - i have adhd so i jump between topics a lot sorry if its hard to follow
    - Sorry, I'm all over the place today, my head's like mush.
    - my brain is not working today sorry
    - Ignore me, I can't string a sentence together this afternoon.
    - Sorry, my thoughts come out in the wrong order sometimes.
  wary:
    - "I'm not running on all cylinders myself."
    - "*He shifts the cup.* I'll keep up. Or I'll nod."
  warm:
    - "Between the two of us there's about one clear head. It'll do for a bus stop."
  withdrawn:
    - "Makes two of us."

- id: about_you_repeating_myself
  heard:
    - I'm repeating myself, I know, I already said that a minute ago.
    - Sorry, I already asked you that, didn't I?
    - Sorry, I said I'd drop it and here I am bringing it up again.
    - I know I keep asking if you're okay, I'll stop now, I promise.
    - I sound like a broken record, I know.
    - sorry i think i said that already
    - I keep going round in circles, sorry, you heard me the first time.
  wary:
    - "I'm not keeping count."
    - "*He taps his left ear.* With this one, twice doesn't hurt."
  warm:
    - "I've listened to the same dozen songs for years. I can stand a repeat."
  withdrawn:
    - "It's fine."

- id: about_you_nearly_asked
  heard:
    - I was going to ask you something but on second thought I'd better not.
    - There's something I want to ask but I'm not sure I should.
    - i was gonna ask something but its probably too personal
    - I had a question, but no, it's not my place.
    - I'm curious about something but I don't want to overstep.
    - I want to ask one thing but maybe it is not polite.
  wary:
    - "Up to you. Asking doesn't mean I'll answer."
    - "*He gives you a short look.* Most people don't stop to wonder."
  warm:
    - "You can try it. If it's the wrong one I'll say so, and no harm done."
  withdrawn:
    - "Then maybe leave it."

- id: kindness_should_have_left_you
  heard:
    - i nearly didnt come over i wasnt sure if youd want someone talking to you
    - Maybe I should have just left you alone instead of making a fuss.
    - I bet the last thing you wanted today was some stranger chatting at you.
    - I probably should have pretended not to notice, sorry.
    - sorry for butting in you were just minding your own business
    - I wasn't sure whether to say anything or just leave you be.
    - Maybe it was mistake to come and speak to you.
    - i wasnt sure if i should say something or pretend i didnt see
    - Should I have left you alone just now?
    - I nearly didn't say anything, I wasn't sure you'd want me to.
    - Would you rather I'd pretended not to notice?
    - I didn't know whether to come over or mind my own business.
    - was it ok that i said something
  wary:
    - "I'd have voted for no witnesses. But you're here, and it's all right."
    - "*He wipes his knuckles on his jeans.* I don't know which I'd have picked, myself."
  warm:
    - "Ask me when it happened, I'd have said keep walking. I'd have been wrong."
  withdrawn:
    - "It's done now."

- id: about_him_asked_all_the_time
  heard:
    - I guess people ask you that all the time and you're sick of it.
    - I bet you get that question constantly.
    - you must be so tired of people asking you about this
    - I'm probably the hundredth person to say that to you.
    - You must hate having to explain it to everybody.
    - Do you get sick of people asking you that?
  wary:
    - "Less than you'd think. I don't stand still for many conversations."
    - "*A small shrug.* People are curious. Some days I've got more room for it."
  warm:
    - "Depends who it's coming from. I'm not sick of you yet."
  withdrawn:
    - "Some days."

- id: kindness_sorry_misread
  heard:
    - Wait, I think I misunderstood what you meant, sorry about that.
    - Sorry, I didn't mean to put words in your mouth.
    - Oh, I got the wrong end of the stick there, sorry.
    - oh my bad i read that totally wrong
    - Sorry, I thought you meant something else.
    - Ah, now I understand, before I understood it wrong.
    - I jumped ahead of you there, that's not what you said at all.
    - Sorry, I got that wrong, tell me how it really is.
    - Sorry, I think I misunderstood what you meant.
    - oh i read that wrong my bad
    - I didn't mean to put words in your mouth.
    - I got the wrong end of the stick there, you say it your way.
    - Sorry, I understood you wrong, please explain me again.
  wary:
    - "Easy to do. I don't give people much to go on."
    - "*He shakes his head once.* No harm. I don't always get it right myself."
  warm:
    - "You backed up and checked. Plenty of people just keep driving."
  withdrawn:
    - "Never mind it."

- id: kindness_not_pity
  heard:
    - I hope that didn't come across as patronising, it really wasn't meant to.
    - I'm not feeling sorry for you or anything, I just realized it might sound that way.
    - Not that you need my help or anything, you seem to have it handled.
    - This isn't pity, I just want you to know that.
    - i dont mean to treat you like youre fragile or something
    - I'm not trying to talk down to you, you're a grown man.
    - I don't see you as some charity case, honestly.
  leads: true
  wary:
    - "Good. I've got no place to put pity."
    - "*He looks you over, briefly.* All right. Level's how I like it."
  warm:
    - "I can generally smell that a block off. I'm not getting it from you."
  withdrawn:
    - "Good."

- id: about_you_habit_of_caring
  heard:
    - Sorry, I'm a nurse, checking on people is just a reflex at this point.
    - sorry force of habit i work in a care home and i fuss over everyone
    - Sorry, that's the mom in me, I see someone shaken and I start fussing.
    - Sorry, I used to be a paramedic and old habits die hard.
    - Excuse me, I was doctor in my country, so always I am looking if people are well.
    - Sorry, I look after people all day and I forget to stop.
    - Sorry for hovering, I'm the first aider at work and it just kicks in.
  wary:
    - "Habits don't clock out. I've got a few like that."
    - "*He holds up the wet hand, and puts it down.* You can stand down. Nothing here needs looking after."
  warm:
    - "There's worse habits than checking on people. Mine's checking on parked cars."
  withdrawn:
    - "I don't need tending."

- id: about_you_habit_of_chatting
  heard:
    - Twenty years behind a bar, I can't help talking to whoever's next to me.
    - Occupational hazard, I'm a reporter and I ask questions before I think.
    - I'm a hairdresser, love, I chat for a living, I forget to switch it off.
    - Sorry, I drive a cab, I'm used to making conversation whether people want it or not.
    - Sorry, I'm in sales, I'll strike up a conversation with a lamppost.
    - i talk to customers all day so it just keeps coming out sorry
    - It's the job, I'm paid to get people talking and I can't turn it off.
  wary:
    - "And I work with pallets. So go easy."
    - "*He nods.* The job follows you out the door. I know how that goes."
  warm:
    - "You're good at it. I don't generally get this far with anybody."
  withdrawn:
    - "I'm not much of a customer."

- id: about_you_work_voice
  heard:
    - That was my teacher voice, sorry, I've been with seven year olds all day.
    - I'm a social worker, so I slip into work mode without noticing, sorry.
    - I manage people all day so I come off bossy, I don't mean to.
    - Sorry, that came out in my work voice.
    - oops that was my customer service voice sorry
    - I didn't mean to order you about, it's a habit from work.
    - Sorry, I coach kids, so everything I say sounds like an instruction.
  wary:
    - "I've got a sergeant voice. I try to leave it home."
    - "*An eyebrow goes up.* The regular one will do."
  warm:
    - "Mine slips out too. I've used it on the dog. He wasn't impressed."
  withdrawn:
    - "You're off the clock."

- id: kindness_not_analyzing
  heard:
    - I promise I'm not analyzing you, I'm a psych student but I'm off the clock.
    - I'm not trying to diagnose you or anything, don't worry.
    - im not psychoanalyzing you i swear
    - Don't worry, I'm not taking notes, you're not a case to me.
    - I'm not here as a professional, just as a person at a bus stop.
    - I promise I'm not trying to fix you or figure you out.
  wary:
    - "Good. There's a folder on me already."
    - "*He checks your hands.* No clipboard. All right."
  warm:
    - "Just two people and no bus, then. I can do that."
  withdrawn:
    - "Keep it that way."

- id: about_you_keep_apologizing
  heard:
    - i work in a call centre so i say sorry about forty times an hour ignore me
    - Sorry, I keep saying sorry, it's a very Canadian problem.
    - I apologise too much, I know, everyone tells me.
    - sorry for saying sorry so much lol
    - That's about the fifth time I've said sorry, I'll stop.
    - I'm British, apologising is just how we breathe.
    - There I go apologizing again, I can't help it.
  wary:
    - "You're paid up. That ought to hold you till the bus."
    - "*The corner of his mouth moves.* Save a couple for the driver to use."
  warm:
    - "I do the same with I'm fine. We could both cut back."
  withdrawn:
    - "No need."

- id: about_you_no_english_word
  heard:
    - I don't know how to say this in English, in my language we have a word for it.
    - In Spanish I could say this much better, in English I sound like a child.
    - I know the word in my language but not in English, sorry.
    - i want to say something kind but i dont have the english words
    - It is difficult for me to explain my feeling in English.
    - I am translating in my head, so it comes slowly.
    - Sorry, I forget how this is called in English.
  wary:
    - "Use the words you have. I'll get the idea."
    - "*He turns his good ear to you.* No hurry. Small words are fine."
  warm:
    - "English is all I've got, and I can't find the words either. You're doing fine."
  withdrawn:
    - "That's all right."

- id: about_you_speak_slower
  heard:
    - Please can you speak a little more slowly, English is not my first language.
    - Sorry, you speak a bit fast for me, I did not catch all.
    - please use easy words my english is small
    - Could you say it more simply for me?
    - I don't understand American slang very well, sorry.
    - Sorry, I do not know this expression, I am still learning.
    - slower please i am not native speaker
  wary:
    - "Sure. Slow and plain. Stop me if I lose you."
    - "*He turns to face you.* My fault. I'll use short words."
  warm:
    - "No trouble. I like small words best. Stop me any time."
  withdrawn:
    - "I'll keep it short."

- id: about_you_wrong_word
  heard:
    - I am sorry if I used wrong word, I did not want to be impolite.
    - I am sorry, I am not knowing what is the polite thing to say here in America.
    - Maybe I said it wrong, in my language it is not rude.
    - sorry if it sounds too direct it is my translation
    - Please correct me if my grammar is wrong, I don't mind.
    - I hope this is the right word, I learned it from television.
    - Is it correct to say like this?
  wary:
    - "I go by what people mean. The words can be a little off."
    - "*He shakes his head.* I'm no teacher. I understood you."
  warm:
    - "You're doing this in a second language. I have trouble in one. Don't worry about it."
  withdrawn:
    - "I understood."

- id: about_you_english_practice
  heard:
    - Thank you for being patient with my English, not everybody is.
    - It is good practice for me to talk with you, I don't have many chances to speak English.
    - Thank you for speaking slowly with me, it helps a lot.
    - my teacher says i must practice english with real people
    - This is the longest conversation I ever had in English.
    - Most people stop talking when they hear my accent, so thank you.
  wary:
    - "You picked a man with not many words. Good place to start."
    - "*A nod.* It's no trouble. You're easy enough to follow."
  warm:
    - "It's practice for me too. I don't talk this much in a week."
  withdrawn:
    - "It's no trouble."

- id: about_you_way_of_speaking
  heard:
    - Sorry, that's a British thing, I forget you don't say that over here.
    - Sorry, I called you sir again, it's just how I was raised.
    - Sorry for calling you love, I call everyone that, even the postman.
    - Sorry, I say mate to everybody, it's just where I'm from.
    - sorry i call everyone dude its a habit
    - Didn't mean to call you hon, that's the South in me.
    - That's just an expression we use back home, sorry.
  wary:
    - "Talk how you talk. I'll sort it out."
    - "*He lets it go by.* I heard all kinds in the Army. It doesn't bother me."
  warm:
    - "Don't change it for me. It's good to hear somebody sound like where they're from."
  withdrawn:
    - "Doesn't matter."

- id: about_you_easier_with_stranger
  heard:
    - I don't know why I'm telling you all this, I've known you five minutes.
    - It's weirdly easier to tell a stranger this stuff than my own family.
    - Funny how you can say things to someone you'll never see again.
    - no idea why im opening up to a random guy at a bus stop
    - I don't usually tell people this stuff, there's just something about you.
    - It is strange, with unknown person I can speak more freely.
    - It's funny how it's sometimes easier to talk to someone you don't know.
    - Sometimes it's easier to tell a stranger than your own family.
    - its easier when youll never see the person again
    - The good thing about me is I don't know anyone you know.
    - With a stranger you can speak more free, I think.
    - People say things at bus stops they'd never say at home.
  leads: true
  wary:
    - "A stranger doesn't bring it up at Thanksgiving."
    - "*He watches the road.* It's the standing side by side. Nobody has to look at anybody."
  warm:
    - "I've been noticing the same thing. Must be something about this stop."
  withdrawn:
    - "It happens."

- id: about_you_made_it_about_me
  heard:
    - And now I've gone and made it all about me, sorry.
    - Anyway, enough about me, I'd much rather hear about you.
    - Sorry, you're the one who had the fright and here I am talking about myself.
    - i didnt mean to make this about me
    - I've hijacked the conversation, sorry, this was meant to be about you.
    - But I talk only about myself, excuse me, it is your turn.
  leads: true
  wary:
    - "I didn't mind. It took the light off me."
    - "*He turns the cup a little.* I was fine with it being your turn."
  warm:
    - "I liked hearing it. Gave me somewhere else to be for a minute."
  withdrawn:
    - "I wasn't after a turn."

- id: bus_stop_got_heavy
  heard:
    - sorry that got heavy didnt mean to bring the mood down
    - Well, that got deep quickly for a bus stop, didn't it?
    - Wow, this turned serious fast.
    - Sorry, that took a dark turn, I only meant to say hello.
    - not the conversation i expected to have waiting for a bus
    - This is a bit heavy for a Tuesday afternoon, isn't it?
  wary:
    - "That's what happens when the bus runs late."
    - "*He looks up the street.* If the 14 kept its schedule, we'd have stopped at the weather."
  warm:
    - "I don't mind some weight. Beats talking about nothing, now and then."
  withdrawn:
    - "We can leave it."

- id: about_you_pardon_language
  heard:
    - Pardon my language, that one just slipped out.
    - Excuse my French, I don't usually swear in front of strangers.
    - sorry for swearing
    - Oops, sorry, I've got a mouth like a sailor.
    - I shouldn't curse, my mother would kill me.
    - Sorry for the bad word, I learned it at work.
  wary:
    - "I was in the Army. You'd have to try a lot harder."
    - "*He doesn't blink.* I work on a loading dock."
  warm:
    - "I've said worse to a radio. It had it coming."
  withdrawn:
    - "Heard it before."

- id: kindness_not_the_same
  heard:
    - Not that it's the same as what you've been through, obviously.
    - I mean, a car crash isn't a war, I know that, I'm not comparing.
    - I'm not saying I know how you feel, because I really don't.
    - Of course my uncle isn't you, everybody's different, I get that.
    - Sorry, I shouldn't have compared you to my dog, that's not what I meant.
    - I know it is not same thing, but a little bit I can imagine.
    - I only mention it so you know you're not the only one who jumps.
    - not that im comparing or anything i know its different
    - I won't pretend I saw anything like what you did.
    - I know it's not the same thing at all.
    - I'm not comparing, mine's nothing next to yours.
    - obviously its not the same as what you went through
    - I'm not going to claim I know what it's like for you.
    - Of course my situation is different from yours.
  leads: true
  wary:
    - "No, it's not the same. Most people don't bother to say so."
    - "*A slow nod.* It doesn't have to match. I see what you were getting at."
  warm:
    - "Not the same, no. Near enough that I don't mind you bringing it up."
  withdrawn:
    - "No. It's not."

- id: about_you_mine_is_trivial
  heard:
    - not that im comparing or anything mine was nothing really
    - It sounds so trivial next to your stuff now that I say it.
    - I feel silly complaining about my problems to someone like you.
    - my stuff is nothing compared to yours
    - Listen to me moaning, when you've had real things to deal with.
    - My problem is very small beside yours, I should not complain.
    - I know it's not the same thing, but I had really bad anxiety for a few years.
    - I'm not comparing my thing to a war, obviously, it's nowhere near.
    - Mine was nothing like what you've been through, of course.
    - i know my stuff doesnt compare to yours
    - I'm not saying I understand, my thing was much smaller.
    - It feels silly even mentioning mine next to what you've dealt with.
  wary:
    - "It's not a contest. I wouldn't want to win it."
    - "*He shakes his head.* Yours is the one you have to carry. That makes it heavy enough."
  warm:
    - "Don't mark it down on my account. I'd rather hear it at full size."
  withdrawn:
    - "I'm not comparing."

- id: kindness_what_do_i_know
  heard:
    - That's just my experience though, it might be totally different for you.
    - But what do I know, I've never been anywhere near the military.
    - I could be completely wrong about that, it's only a guess.
    - Easy for me to say, I know, I'm not the one who has to live with it.
    - I only know about it from films, so I've probably got it all wrong.
    - take that with a grain of salt i dont really know what im talking about
    - You'd know far better than me, it's your life.
  leads: true
  wary:
    - "That's more than most will admit."
    - "*He considers you.* I get along better with people who aren't sure."
  warm:
    - "I'm living it and I'm guessing too. You're welcome to guess along."
  withdrawn:
    - "Fair enough."

- id: about_you_no_offense_meant
  heard:
    - Not that there's anything wrong with that, I didn't mean it as a criticism.
    - Not that you look old or anything, that's not what I was getting at.
    - I mean that in a good way, in case it didn't sound like it.
    - Sorry, I'm autistic and I can come across as blunt, I don't mean to be.
    - No offence, by the way, I realise how that might have sounded.
    - that wasnt a dig at you btw
    - I'm not judging, I hope it didn't sound like I was.
  wary:
    - "I didn't go looking for an insult in it."
    - "*He waves the cup an inch.* I'll take it how you meant it."
  warm:
    - "You can quit checking behind you. I'd have said something."
  withdrawn:
    - "All right."

- id: about_you_no_angle
  heard:
    - I'm not hitting on you, by the way, just realised how that sounded.
    - I'm not trying to sell you anything or convert you, in case you were wondering.
    - I don't want anything from you, I'm just being friendly.
    - im not gonna ask you for money or anything dont worry
    - That wasn't a chat-up line, I promise, I'm happily married.
    - There's no catch, I just thought you could use a friendly face.
  wary:
    - "Good. I've got bus fare and half a coffee. There's not much to get."
    - "*His shoulders come down a notch.* I did wonder what the pitch was."
  warm:
    - "I'd about worked that out. Takes me a while, when somebody's just being decent."
  withdrawn:
    - "Good to know."

- id: about_you_am_i_making_sense
  heard:
    - if that makes any sense idk
    - Does that make sense or am I talking complete rubbish?
    - You know what I mean though, right?
    - Am I making any sense at all?
    - do you get what im trying to say
    - I hope that made sense, I'm not great at explaining things.
    - Do you see what I'm getting at?
  wary:
    - "I got the gist."
    - "*A nod.* Enough of it came through."
  warm:
    - "I follow. I listen to old radios, I'm used to picking it out of the static."
  withdrawn:
    - "More or less."

- id: kindness_i_mean_it
  heard:
    - I really do mean that, I'm not just saying it to be polite.
    - I'm serious, I wouldn't say it if I didn't mean it.
    - and im not just saying that
    - I know people say that all the time, but I actually mean it.
    - I say this from my heart, it is not only politeness.
    - That's not me being nice, it's just the truth.
  leads: true
  wary:
    - "*He looks at you a moment longer than before.* All right. I'll take it as meant."
    - "I heard you. I'm just slow to sign for things."
  warm:
    - "I know you do. That's why I've got no smart answer."
  withdrawn:
    - "If you say so."

- id: kindness_did_i_upset_you
  heard:
    - Am I making you uncomfortable?
    - are we good i didnt upset you did i
    - Have I offended you?
    - Did I go too far just then?
    - was it something i said
    - I hope I haven't said anything to upset you.
  wary:
    - "If something lands wrong, I'll say. Most of this is still the truck."
    - "*He rubs his jaw.* Don't go by my face. It's been like this since the bang."
  warm:
    - "We're all right. I just run quiet sometimes."
  withdrawn:
    - "*Not turning.* Let it be a minute."

- id: about_you_how_am_i_doing
  heard:
    - How am I doing so far, on a scale of one to please go away?
    - Am I doing okay at this?
    - be honest how bad am i at this
    - How would you rate my small talk so far?
    - Am I handling this all wrong?
    - I honestly can't tell if this conversation is going well or terribly.
  wary:
    - "I'm still standing here. Read into that what you like."
    - "*He tips the cup side to side.* I don't give out marks till the bus comes."
  warm:
    - "Better than most. Most are across the street by now."
  withdrawn:
    - "I'm not keeping score."

- id: bus_stop_random_topic
  heard:
    - Right, moving swiftly on before I embarrass myself any further.
    - This is totally random and has nothing to do with anything, but bear with me.
    - That was a terrible segue, I know, I'm changing the subject on purpose.
    - Completely different subject, sorry, my mind jumps around.
    - ok random but anyway on another note
    - On a totally unrelated note, and feel free to ignore this.
    - Now I change the topic, excuse me.
  wary:
    - "Go ahead. I wasn't attached to the last one."
    - "*He shifts his feet.* At least you signaled the turn."
  warm:
    - "Lead on. I'm curious where this one goes."
  withdrawn:
    - "If you want."

- id: kindness_thanks_for_patience
  heard:
    - thanks for putting up with me and all my questions
    - Thanks for not biting my head off when I asked that.
    - You've been really patient with me, most people would've walked off by now.
    - Thanks for humouring me, I know I can be a lot.
    - thanks for not telling me to get lost
    - You've been a good sport about all this.
    - Thank you for your patience with me, sir.
  wary:
    - "I was waiting anyway. It's the same muscle."
    - "*A small shrug.* I've put up with worse. The 14, for one."
  warm:
    - "I'd have said it was you doing the putting up."
  withdrawn:
    - "Sure."

- id: kindness_thanks_for_straight
  heard:
    - I appreciate you being straight with me instead of just being polite.
    - I like that you say what you mean, it's refreshing.
    - Thanks for being honest with me, I'd rather know.
    - i like that you dont sugarcoat anything
    - You're very direct, I respect that in a person.
    - I appreciate the honest answer, most people would have fobbed me off.
    - I appreciate you being honest with me instead of sugarcoating it.
    - Thanks for giving me a straight answer.
    - i like that you just say it how it is
    - I appreciate your honesty, you could have just brushed me off.
    - Thank you for speaking so direct with me.
    - It's refreshing to hear somebody tell the truth about it.
  wary:
    - "It's quicker. And there's less to remember."
    - "*A nod.* I never got the knack of the other way."
  warm:
    - "Not everybody takes to it. Good to meet somebody who does."
  withdrawn:
    - "It's how I talk."

- id: about_you_touched
  heard:
    - Oh, thanks, that's really nice of you to say.
    - Thanks for asking, actually, nobody's asked me that all day.
    - It means a lot that you'd say that, really.
    - aw thats sweet of you to say
    - That's the nicest thing anyone's said to me in ages.
    - Thank you, I really needed to hear that today.
    - Your words make me happy, thank you.
  wary:
    - "*He looks at the cup.* Well. It wasn't much."
    - "Don't get used to it. I only have a few of those a year."
  warm:
    - "Then I'm glad it got said. Somebody should've beat me to it."
  withdrawn:
    - "*A short nod.*"

- id: kindness_easy_to_talk_to
  heard:
    - You're really easy to talk to, you know that?
    - You're a good listener, most people just wait for their turn to talk.
    - You've got a really calming voice, has anyone ever told you that?
    - You're a lot friendlier than you looked when I first walked up.
    - i feel really comfortable talking to you
    - You're good company, you know, even when you don't say much.
    - It is very pleasant to speak with you, you listen well.
    - You're very easy to talk to, has anyone ever told you that?
    - You're a really good listener.
    - youre surprisingly easy to talk to
    - I feel quite comfortable talking with you.
    - It is easy to speak with you, you don't hurry me.
    - You've got a very calm way of listening.
  leads: true
  wary:
    - "That's mostly me not talking. It gets mistaken for things."
    - "*He seems to check whether you mean somebody else.* That's not the usual review."
  warm:
    - "You're not hard going yourself. And I find most people uphill."
  withdrawn:
    - "If you say so."

- id: kindness_way_with_words
  heard:
    - You've given me a lot to think about on the ride home.
    - You have a way of putting things, you don't waste a word.
    - That's a really wise way of looking at it, I'm going to remember that.
    - You tell a good story when you get going.
    - That's a really good way to put it, I'd never have thought of that.
    - you should write some of this stuff down honestly
    - You're a bit of a poet on the quiet.
  wary:
    - "Don't say much, and some of it's bound to sound deep."
    - "*He frowns at the coffee.* It's just how it came out."
  warm:
    - "I get a lot of time to think on a forklift. Nice to have somewhere to unload it."
  withdrawn:
    - "It's just talk."

- id: kindness_caught_a_smile
  heard:
    - there it is i knew you had a smile in there somewhere
    - Was that almost a smile?
    - ha i saw that you nearly laughed
    - It's nice to see you smile, it suits you.
    - I'm counting that as a laugh, just so you know.
    - I got a little grin out of you, that's my day made.
    - There you go, I think that was almost a smile.
    - I saw that, you nearly smiled.
    - hey i got a smile out of you
    - It's nice to see you laugh a bit.
    - There's a smile, that's good to see.
    - Now you are smiling a little, I am glad.
  wary:
    - "*He straightens his face.* You can't prove anything."
    - "Could've been the wind."
  warm:
    - "*He lets it stay a second.* It gets out now and then. Needs the exercise."
  withdrawn:
    - "Don't count on it."

- id: about_him_taking_compliments
  heard:
    - You're not great at taking a compliment, are you?
    - You can just say thank you, you know, it's a compliment.
    - you always brush it off when i say something nice
    - Do compliments make you uncomfortable?
    - You're too modest, you dodge every nice thing I say.
    - Sorry, I've embarrassed you now with all the praise.
  wary:
    - "Never know where to set them down."
    - "*He studies the timetable.* I do better with complaints. There's something to fix."
  warm:
    - "They go in. I just open them later, at home."
  withdrawn:
    - "Not my strong suit."

- id: kindness_good_evening
  heard:
    - have a good night man take it easy
    - I wish you a peaceful evening and good health.
    - Enjoy what's left of your day off, you've earned it.
    - hope you sleep well tonight
    - Enjoy your dinner, whatever it ends up being.
    - All the best to you and your family, I wish you many good things.
    - have a good rest of your week if i dont see you
    - Thank you, and you too, I hope you have a nice evening as well.
    - I wish you a calm evening, mister, really from my heart.
    - Well, I hope the rest of your evening is a good deal quieter.
    - Go with peace, my friend, and rest well tonight.
    - hope you get a nice peaceful night after that
    - I hope you can put your feet up and have a quiet one.
    - Here's hoping there are no more surprises tonight.
    - I hope you get home to some peace and quiet.
  wary:
    - "*A nod.* Thanks. Same to you."
    - "I'll see what I can do. You too."
  warm:
    - "Thanks. It's looking better than it did a while ago. Same to you."
  withdrawn:
    - "Yeah. You too."

- id: kindness_safe_home
  heard:
    - Hope you get home okay and can put your feet up for a bit.
    - Safe journey home, and stay warm, it's meant to get bitter tonight.
    - Look after yourself, yeah?
    - get home safe ok
    - Mind how you go, and take good care of yourself.
    - I wish you a safe way to your home.
    - Hope you get back in one piece and get warmed up.
    - You take care of yourself now, and get that hand under the cold tap.
    - You get on home and get warm now, you hear?
    - alright man take it easy and stay warm
    - Look after yourself, alright, and get home safe.
    - take care of yourself man
    - Safe journey home, and keep yourself warm.
    - Please take good care of you, sir.
  wary:
    - "That's the plan. The rest is up to the 14."
    - "*He dips his head.* I'll do that. Watch your own step."
  warm:
    - "I will. Been a while since anybody told me to. You do the same."
  withdrawn:
    - "I'll manage."

- id: kindness_small_wish
  heard:
    - I hope your next coffee stays in the cup.
    - Here's hoping there are no more trucks between here and your front door.
    - I hope work goes easy on you tomorrow.
    - I hope this didn't spoil your whole day.
    - Fingers crossed that's your last surprise for today.
    - hope nothing else goes bang tonight
    - I hope the rest of the week is nice and boring for you.
  wary:
    - "Dull would suit me fine from here on."
    - "*He lifts what's left of the coffee.* I'd drink to that, if there was more."
  warm:
    - "That's about the right size of wish. I'll take it. Thanks."
  withdrawn:
    - "We'll see."

- id: kindness_hello_to_dog
  heard:
    - Give Biscuit a scratch behind the ears from me when you get in.
    - Say hi to your dog for me when you get home.
    - give the pup a treat from me
    - Tell Biscuit a stranger at the bus stop says he's a good boy.
    - Please give your dog a big cuddle from me tonight.
    - Go home and enjoy that dog of yours, pat him for me.
    - give the dog a scratch behind the ears from me
    - Say hi to Biscuit for me.
    - Give your dog a treat from me when you get in.
    - tell biscuit hes a good boy
    - Give the old boy a cuddle from me.
    - Please say hello to your dog from me.
  wary:
    - "I'll pass it on. He'll want to know if it comes with cheese."
    - "*A nod.* He's half deaf, but he'll get the idea."
  warm:
    - "I will. Biscuit takes all that as no more than he's owed."
  withdrawn:
    - "Sure."

- id: kindness_good_luck_with_it
  heard:
    - Good luck with that old radio, I hope you get it singing again.
    - I hope the fish are biting next time you get down there.
    - I really hope things get easier for you, I mean that.
    - I hope one day you get that little repair shop, I'd be a customer.
    - Maybe next year will be the Pirates' year, fingers crossed for you.
    - good luck with everything man im rooting for you
    - I hope it all works out the way you want it to.
  wary:
    - "Thanks. I'll take whatever luck's going."
    - "*He tips the cup toward you.* We'll see. I'm used to waiting on things."
  warm:
    - "That's decent of you. If it comes off, I'll figure you had a hand in it."
  withdrawn:
    - "We'll see."

- id: kindness_leave_you_in_peace
  heard:
    - Well, I'll let you get back to your coffee, what's left of it.
    - Anyway, I've taken up enough of your time, I'll leave you in peace.
    - Don't worry, I won't sit next to you on the bus and keep yapping.
    - I'll stop bothering you now and let you wait in peace.
    - ill leave you to it then
    - I won't keep you any longer, you've been very polite.
    - Now I let you rest from my talking.
    - Fair enough. I'll leave you to it.
    - Okay, I'll leave you in peace.
    - alright ill stop bugging you
    - Understood, I'll mind my own business.
    - I'll let you be, I'm just over here.
    - Okay, I don't disturb you more.
  wary:
    - "No harm done. I'll be right here, holding up the wall."
    - "*A nod.* Either way's all right. Shelter's big enough."
  warm:
    - "You don't have to, on my account. I'd got used to it."
  withdrawn:
    - "*He nods at the road.* All right."

- id: bus_stop_have_to_go
  heard:
    - i should probably get going soon but it was good talking to you
    - I think that might be the bus coming, so I'll say bye now just in case.
    - I'm rubbish at goodbyes, so I'll just say cheerio.
    - I must go now, it was pleasure to know you.
    - My ride's just pulled up, sorry to run off in the middle of things.
    - I think I'll walk after all, but thanks for the chat.
    - alright im gonna head out take care of yourself james
    - We'll probably never see each other again, but I won't forget this.
  wary:
    - "*A short nod.* All right. Mind the traffic."
    - "Well. Take it easy."
  warm:
    - "*He lifts two fingers off the cup.* You made it a shorter wait. Take care of yourself."
  withdrawn:
    - "So long."

- id: kindness_no_thanks_needed
  heard:
    - No need to thank me, I didn't really do anything.
    - I hope somebody would do the same for me, that's the only reason I stopped.
    - Glad I could help a bit, even if I mostly just babbled.
    - Don't mention it, anyone would have done the same.
    - you dont have to thank me i just stood here
    - It was nothing, really, I'm only happy if it helped.
  leads: true
  wary:
    - "Most people find something on their phone. So it's not nothing."
    - "*He shifts the cup.* Well. It's noted, anyhow."
  warm:
    - "You stayed put and didn't make a fuss. That's rarer than you think."
  withdrawn:
    - "All right."

- id: about_you_point_taken
  heard:
    - Fair enough, I deserved that one.
    - ok point taken ill back off
    - Okay, message received, I won't push.
    - You're right, I had that coming.
    - yeah thats fair i asked for that
    - Understood, I will not speak about it again.
    - Noted, I'll steer clear of that one.
  wary:
    - "*A nod.* Then we're square."
    - "All right. I don't need to say a thing twice."
  warm:
    - "No hard feelings. It comes out of me with more edge than I put on it."
  withdrawn:
    - "Good."

- id: about_you_too_loud
  heard:
    - Sorry, am I talking too loud?
    - Sorry, that came out louder than I meant it to.
    - ill keep my voice down sorry
    - I've got a big voice, sorry, that's probably the last thing you need.
    - Sorry, I didn't mean to shout, I still had my earbuds in.
    - Should I speak more quietly?
  wary:
    - "A notch down wouldn't hurt. It's sudden I mind, more than loud."
    - "*He tips his head toward the road.* You're no truck."
  warm:
    - "Regular's fine. With my left ear, you're about the first person I've heard all week."
  withdrawn:
    - "Low is better."

- id: about_you_never_introduced
  heard:
    - I just realised we've been talking all this time and I never told you my name.
    - Where are my manners, I haven't even introduced myself.
    - oh i never said my name did i
    - Sorry, I should have introduced myself before asking you all that.
    - We skipped the introductions, that's my fault.
    - Excuse me, I forgot to present myself.
  wary:
    - "The truck kind of jumped the line. I'm James."
    - "*A nod.* We started in the middle. James, for my half."
  warm:
    - "I'm James. Go ahead, I'd like to have something to call you."
  withdrawn:
    - "No need."
