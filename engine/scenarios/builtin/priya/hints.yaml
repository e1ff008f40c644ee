# The first hint that fits is the one given, so the particular come before the general.

# What she has already told
- mentions:
    - reading glasses
    - pair of glasses
  needs: patient_glasses
  unless:
    - patient_sorry
  signal: She came back to his glasses, which are still in her pocket.
  skill: reflection
  examples:
    - It sounds like keeping those glasses safe is a way of still looking after him.
    - They're such a small thing, and they seem to weigh so much this morning.

- mentions:
    - six clues
    - geography clues
    - his puzzle
    - the puzzle
    - his spelling
    - his isn't finished
  needs: patient_crossword
  signal: She is remembering the good hours with him, and those count too.
  skill: reflection
  examples:
    - It sounds like you really enjoyed his company, and you miss him this morning.
    - That crossword was something the two of you had together. It sounds like it meant a lot.

- mentions:
    - Joanne's is
    - besides Joanne
    - know Joanne
    - was with Joanne
  needs: careful_joanne
  signal: She brought up Joanne again, and still judges herself for it.
  skill: affirmation
  examples:
    - You're being very honest about Joanne. It takes courage to look back at that today.
    - You could have kept Joanne to yourself, and you didn't. I respect that honesty.

- mentions:
    - poppy seed
    - muffins
  needs: careful_voice
  signal: She is back on the muffin, a kindness that she is not ready for.
  skill: permission
  examples:
    - You don't have to eat it, or feel grateful for it. It can wait as long as you like.
    - It's okay not to be ready for muffins yet. You don't owe anyone a thank you today.

- mentions:
    - moon
    - thumbs-up
  needs: mother_text
  unless:
    - mother_steps
  signal: She is still going over the text that she sent her mother.
  skill: reflection
  examples:
    - It sounds like that little text is still eating at you, because you're usually so honest with her.
    - You weren't ready for her to know, and it hurts to be keeping it from her.

# How she feels
- mentions:
    - I'm frightened
    - I'm scared
    - I'm still scared
    - I'm very scared
    - It scares me
    - Frightened, yes
    - dreading it
    - scared me badly
  signal: She admitted to being afraid, which she does not do lightly.
  skill: validation
  examples:
    - Of course you're scared. There's so much you can't know yet, and it all matters to you.
    - It makes sense to be frightened after a night like that. That's a lot to be facing.

- mentions:
    - so ashamed
    - Ashamed is the word
    - an inch tall
    - furious with myself
    - angry with myself
    - only at me
  signal: She said how hard she is on herself, and does not want to be talked out of it.
  skill: presence
  examples:
    - That's a painful way to feel. I won't argue with you, and I'm staying right here.
    - That sounds awful to sit with by yourself. I'm here, and I'm not going anywhere.

# Last night, and the patient
- mentions:
    - medication error
    - error with a medication
    - error with his medication
    - last pair of hands
    - my part will still be
  signal: She called it an error, in plain words, and made no excuse for it.
  skill: affirmation
  examples:
    - You say it straight out, with no excuses. That takes a lot of honesty.
    - You're owning this even though it hurts to say. I really respect that.

- mentions:
    - it stays his
    - not identifying
    - rather not identify
    - medical business
    - leaving his name
    - not giving out more
    - particulars
    - Nothing clinical
    - not the how much
  signal: She drew a line around the details, and is watching whether you respect it.
  skill: permission
  examples:
    - That's fair. You don't have to tell me any details that you'd rather keep private.
    - Of course, we can leave that alone. It's up to you what we talk about.

- mentions:
    - stable
  signal: All that she knows of her patient is that he is stable.
  skill: validation
  examples:
    - Of course you're still worried about him. It's hard having so little news.
    - It's so hard to wait for news when you care this much about how he does.

- mentions:
    - wife
  signal: She mentioned his wife, another person that last night has hurt.
  skill: reflection
  examples:
    - It sounds like you're hurting for his wife as well as for him.
    - You're carrying what this has done to her, too. That sounds so heavy.

- mentions:
    - intensive care
    - seventh floor
  signal: She spoke of intensive care, where her patient is out of her hands.
  skill: validation
  examples:
    - No wonder it's so hard, having him up there where you can't look after him.
    - He's in intensive care, and that's serious. Of course it's weighing on you.

- mentions:
    - six patients
  signal: She gave the number of patients that she had, and will not use it as an excuse.
  skill: affirmation
  examples:
    - You could lean on that number, and you don't. That takes real integrity.
    - That's a full load, and you're still not making excuses. I respect how honest you're being.

- mentions:
    - It's filed
    - four pages
    - written up
    - report it again
    - had to be reported
    - keep quiet
    - noticed it myself
    - found it myself
    - caught it myself
    - Reporting it is
  signal: She spoke of reporting the error, and gives herself no credit for it.
  skill: affirmation
  examples:
    - You told the truth when it was the hardest thing to do. That took courage.
    - You spoke up right away, knowing what it could cost you. That shows real integrity.

- mentions:
    - five other people
    - five other patients
    - other five
  signal: She mentioned, in passing, that she went on nursing five other people.
  skill: validation
  examples:
    - Looking after five more people with that on your mind must have been so hard.
    - You had to keep going for hours with no time to take it in. That sounds exhausting.

- mentions:
    - Carmen was charge
    - Carmen was in charge
    - Carmen was good
    - night charge nurse
    - best of us
    - a lot of Carmen
    - Carmen did offer
  signal: She spoke well of Carmen, who was there when it happened.
  skill: reflection
  examples:
    - It sounds like it meant a lot to have Carmen there with you last night.
    - You really respect Carmen. It sounds like she was someone you could lean on.

# What comes next
- mentions:
    - union rep
    - a rep
    - The rep
  signal: She may bring a rep on Monday, and has enough to arrange already.
  skill: permission
  examples:
    - You don't have to sort out Monday this morning. That can wait until you're ready.
    - Who comes with you is completely your choice, and you don't have to decide today.

- mentions:
    - the review
    - a review
    - safety review
    - Monday at ten
  signal: She brought up Monday's review, which she has a whole weekend to wait for.
  skill: validation
  examples:
    - That's a long time to have the review hanging over you. Waiting like that is really hard.
    - It's hard not knowing how Monday will go, especially when your work matters so much to you.

- mentions:
    - She's fair
    - Denise is fair
    - She'll be fair
    - Fair, punctual
    - I trust her
    - She'll be decent
    - perfectly decent
  signal: She thinks well of Denise, which does not make the meeting easy.
  skill: reflection
  examples:
    - It sounds like you respect Denise, and that makes it harder to face her today.
    - You trust her to be fair, and it's still a hard door to walk through.

- mentions:
    - check-in
    - Waiting for Denise
    - Wait for Denise
    - get past Denise
    - Denise is coming
    - Denise at a quarter
    - Denise first
  signal: She has her mind on Denise, who will be here in a few minutes.
  skill: presence
  examples:
    - Waiting is hard. I can stay right here with you until Denise comes.
    - I'll keep you company until Denise gets here. We can talk or just sit.

- mentions:
    - peer support
    - peer line
    - ruling it out
    - know about the line
  signal: She knows that there is support, and will dig in if it is pressed on her.
  skill: permission
  examples:
    - Whether you ever call anyone is completely up to you. I won't push.
    - You don't have to decide about calling anyone today. It's your choice, whenever you're ready.

- mentions:
    - Tuesday night
    - Tuesday, on paper
  signal: She mentioned her next shift, which will not be like the ones before it.
  skill: open_question
  examples:
    - How does it feel to think about Tuesday, from where you're sitting now?
    - What would make coming back a little easier for you, when the time comes?

- mentions:
    - No plans
    - completely empty
    - own company
    - seventy-four hours
    - In between, a weekend
  signal: She has a long, empty weekend ahead of her.
  skill: support_offer
  examples:
    - That's a long weekend to get through. I could check in with a text, if you'd like.
    - If you'd like some company this weekend, I'd be glad to meet you. It's fine to say no.

# Her body, and this room
- mentions:
    - up since two
    - Awake since two
    - last slept
    - seventeen hours
    - up since yesterday
    - I'm wrecked
    - teeth are tired
    - went through tired
    - reached my hands
  signal: She let on how worn out she is.
  skill: validation
  examples:
    - You must be exhausted. That's so much to deal with on no sleep.
    - No wonder you're worn out. That's a long time to be awake, with all this on top.

- mentions:
    - blackout curtains
    - try to sleep
    - being horizontal
    - alone with the ceiling
    - Sleep, if it comes
    - every opportunity
    - looking at the ceiling
  signal: She means to go to bed, and is not sure that she will sleep.
  skill: reflection
  examples:
    - It sounds like you're worn out, and worried that your mind won't let you rest.
    - You need the sleep so badly, and it sounds like you're dreading the quiet.

- mentions:
    - crackers at midnight
    - Crackers, at midnight
    - saltines
    - stomach's closed
  signal: She has hardly eaten, and cannot face food yet.
  skill: validation
  examples:
    - No wonder you can't face food. It's hard to eat after a night like that.
    - It makes sense that you have no appetite. You've been through a lot since midnight.

- mentions:
    - Cold tea
    - it's cold
    - Tea, as of
    - cup of tea at seven
    - made a drink
  signal: Her tea has gone cold, and she has not touched it.
  skill: support_offer
  examples:
    - If you want a hot tea at any point, I'd be glad to make it. Only if you'd like.
    - You've been looking after people all night. I can warm that up for you later, if you want.

- mentions:
    - I sort
    - Sorting
    - ninety-four
    - forty-one
    - Hence the sugar
    - sugar is to keep
    - so it's sugar
    - as tidying
    - wrong sweetener
    - ceiling tiles
    - stay where I put them
  signal: She let you see that sorting the sugar is how she is getting through the wait.
  skill: reflection
  examples:
    - It sounds like it helps to have one small thing you can put in order this morning.
    - Keeping your hands busy seems to be what's holding you together right now.

- mentions:
    - Full pot
    - There's a pot
    - I just made it
    - washing the pot
    - I made it strong
  signal: She made coffee for everybody else, at the end of the worst night of her career.
  skill: affirmation
  examples:
    - After the night you've had, you still made coffee for everyone else. That was really thoughtful.
    - You're still looking after other people, even this morning. That says a lot about you.

# Her work
- mentions:
    - own clothes
  signal: She spoke of what she loves in her work, seeing a patient go home.
  skill: affirmation
  examples:
    - You really care about getting people home. That must make this morning hurt even more.
    - You see the person and not just the gown. That says a lot about the kind of nurse you are.

- mentions:
    - four in a row
    - fourth twelve
    - Four straight
    - Four nights. Twelve
    - gap on Thursday
    - hole in the schedule
  signal: She mentioned the extra night that she worked, and may hear any comment as blame.
  skill: validation
  examples:
    - Four nights in a row is exhausting, and this was such a hard way to end them.
    - That's a long week, with an awful night at the end of it. No wonder you're drained.

- mentions:
    - Always nights
    - asked for nights
    - love nights
    - Nights suit me
  signal: She works nights because she likes them.
  skill: open_question
  examples:
    - It sounds like nights really suit you. What's it like for you when one goes well?
    - Nights seem to be where you feel at home. What have they meant to you?

- mentions:
    - nine years a nurse
    - nine altogether
    - Nine years, six
    - Nine years. Six
    - liked chemistry
    - Chemistry, plus
    - loved it, on the whole
    - liked nearly all
  signal: She spoke of her life as a nurse, which is a tender subject today.
  skill: open_question
  examples:
    - You've given a lot of yourself to nursing. What has it meant to you?
    - What has kept you in nursing all these years, if you feel like saying?

# Home and family
- mentions:
    - picking me up
    - Bea's driving
    - Bea's coming
    - roommate's coming
    - have a ride
    - being picked up
  signal: Somebody is coming to take her home, and she is not used to being looked after.
  skill: open_question
  examples:
    - I'm glad you have a ride. What's it like to be the one being looked after?
    - It's good that someone's coming for you. How are you feeling about going home?

- mentions:
    - Bea knows
    - Bea already knows
    - Bea's been told
    - told Bea
    - told my roommate
    - roommate knows
    - found her keys
    - finding her keys
    - said, what time
  signal: She has told her roommate, and will not be going home to questions.
  skill: reflection
  examples:
    - It sounds like your roommate is someone you can trust with the worst news.
    - It sounds like it's some relief that she knows, and you won't have to explain at home.

- mentions:
    - Gerald
    - rabbit named
    - have a rabbit
    - A rabbit
    - one rabbit
    - the rabbit
    - my rabbit
    - gray lop
    - a lop
  signal: She mentioned her rabbit, a safe subject and one that she is fond of.
  skill: open_question
  examples:
    - You sound fond of that rabbit. What's it like coming home to him after a hard night?
    - It sounds like your rabbit means a lot to you. What do you love most about him?

- mentions:
    - Bea, my roommate
    - roommate, Bea
    - Bea will
    - Bea's my
    - Bea's a
    - Bea, roommate
    - lucky in Bea
    - without Bea
    - Bea's reliable
    - Bea lives
    - Bea at home
  signal: She mentioned Bea, the friend she relies on.
  skill: reflection
  examples:
    - It sounds like Bea is someone you can really count on, and that matters today.
    - Bea sounds like someone you feel safe with. I'm glad you have her.

- mentions:
    - retired nurse
    - was a nurse
    - retired from nursing
  unless:
    - mother_call
  signal: She mentioned that her mother was a nurse too, and kept it short.
  skill: open_question
  examples:
    - So nursing runs in the family. What has that been like for you?
    - What was it like for you, growing up with a nurse for a mother?

- mentions:
    - brother, Anil
    - Just Anil
    - I adore him
    - brother in Seattle
    - brother's in Seattle
    - see my parents
    - four of us
  signal: She spoke of her family, who all live a long way off.
  skill: open_question
  examples:
    - What's it like for you, having your family so far away?
    - It sounds like your family matters to you. What do you miss most about having them close?

- mentions:
    - okra
  signal: She spoke of her father with open affection.
  skill: reflection
  examples:
    - It sounds like you're really fond of your dad, and the two of you don't need many words.
    - He sounds like a steady person to have in your life, and like you love him a lot.

- mentions:
    - Kerala
  signal: She told you where her family comes from, and that she grew up somewhere else.
  skill: open_question
  examples:
    - What was it like for you, growing up with both Kerala and Ohio in your life?
    - What does Kerala mean to you, if you feel like talking about it?

- mentions:
    - from Dayton
    - Dayton, Ohio
    - Dayton girl
    - go to Dayton
    - in Dayton. Christmas
    - every couple of months
  signal: She told you a little about where she comes from.
  skill: open_question
  examples:
    - What do you miss most about Dayton, when you think of it?
    - I'd like to hear more about where you grew up. What was it like for you?

# What she enjoys
- mentions:
    - swim
    - swimming
    - laps
    - swimmer
  signal: She mentioned swimming, which is how she usually clears her head.
  skill: open_question
  examples:
    - It sounds like swimming matters to you. What does being in the water do for you?
    - How does it feel when you're in the pool, away from all this?

- mentions:
    - trivia team
    - Capital Offenses
    - Trivia's the
    - trivia's the one
    - Geography's my
    - my category
  signal: She touched on trivia, a part of her life that last night has not spoiled.
  skill: open_question
  examples:
    - It sounds like trivia is something you really enjoy. What do you love about it?
    - I'd like to hear about your trivia nights, if you feel like it. What do they mean to you?

- mentions:
    - Nine Tailors
    - baking shows
    - Clue is
    - is Clue
    - Eighties pop
    - Take On Me
  signal: She told you one of her small comforts.
  skill: reflection
  examples:
    - It sounds like that's a real comfort to you, something that's just yours after a long night.
    - It sounds like that's how you unwind, when you've been looking after people all night.

- mentions:
    - curry on toast
    - coconut milk
  signal: She talked about the one dish that she cooks, which is part of coming home.
  skill: open_question
  examples:
    - That curry sounds like a real comfort. What's it like, sitting down to it after a hard night?
    - You talk about that curry like it matters. What does it mean to you?

- mentions:
    - Portugal
    - Bea and I
    - train times
  signal: She spoke of her trip, something good that is still ahead of her.
  skill: open_question
  examples:
    - That trip sounds like it means a lot to you. What are you most looking forward to?
    - How does it feel to think about Portugal, on a morning like this one?

- mentions:
    - It rained
    - The rain quit
    - It poured
    - rain's stopped
    - turning out nice
    - top of the garage
  signal: She noticed that the day is clearing up, while her own night is not over.
  skill: reflection
  examples:
    - It must feel strange, watching an ordinary morning start when your night isn't over.
    - It sounds like the day is moving on outside, and you're still back in last night.

# Before she has told anything
- after: break_room
  signal: When you came in, she said that easy comfort has not helped, so she may want it taken seriously.
  skill: validation
  examples:
    - I keep thinking about what you said about last night. That's an awful thing to go through, and of course it hurts.
    - About last night, I won't tell you it's nothing. It makes sense that you're shaken.

- after: break_room
  signal: She opened with the bare facts of last night, and there is more to it for her than the facts.
  skill: open_question
  examples:
    - You told me he's stable. What has the waiting been like for you?
    - I don't need to know how it happened. What has this morning been like for you?

- after: break_room
  signal: She began by expecting questions about last night, and may still be braced for them.
  skill: permission
  examples:
    - You don't have to explain last night to me. We can talk about it or not, as you like.
    - You must have had questions all night. With me, it's up to you how much you say.

# Going back to the patient
- after: patient_glasses
  signal: She told you earlier that she still has his glasses, which shows how much he is on her mind.
  skill: reflection
  examples:
    - I'm still thinking about those glasses. It sounds like you're still trying to take care of him.
    - You kept his glasses safe in the middle of all that. It sounds like he really matters to you.

- after: patient_crossword
  signal: She told you earlier that he is her favorite, so this is more than an incident to her.
  skill: validation
  examples:
    - I keep coming back to you two and that crossword. Of course this hurts, when you're so fond of him.
    - After four nights of being his Professor, no wonder it's hard not being the one who looks after him.

- after: patient_alarm
  signal: A chime in the hall took her back to his room a little while ago, and it may have left her shaken.
  skill: validation
  examples:
    - That alarm earlier really shook you. No wonder, after how frightening it was in his room.
    - Going back to you running back in and saying his name. That must have been terrifying.

- after: patient_trust
  signal: She told you earlier what he said to her, which is not in any report.
  skill: affirmation
  examples:
    - Thank you for telling me what he said to you. It can't have been easy to say out loud.
    - I keep thinking about him thanking you. It took courage to tell me the part that isn't in the report.

- after: patient_seconds
  signal: She has told you about the two seconds, and may be wondering what you think of her now.
  skill: affirmation
  examples:
    - You never had to tell anyone about those two seconds. It took real honesty, and I don't think less of you.
    - I'm still thinking about the two seconds. Thank you for trusting me with something that hard to say.

- after: patient_sorry
  signal: She said earlier that she wants to apologize to him, and it should stay her own plan.
  skill: permission
  examples:
    - About telling him you're sorry, you can do that in your own time. It doesn't have to be today.
    - You don't have to have the words for him yet. When and how you say sorry is up to you.

# Going back to being the careful one
- after: careful_talk
  signal: She joked earlier about giving the safety talk, and there was hurt under the joke.
  skill: validation
  examples:
    - I keep coming back to your safety talk. No wonder this hurts, when you've worked so hard to prevent it.
    - You made a joke about those slides, but that's a really painful spot to be in.

- after: careful_voice
  signal: She said earlier that everybody's soft voice is harder to take than being yelled at.
  skill: reflection
  examples:
    - Going back to that soft voice. It sounds like all the kindness leaves you feeling like an outsider on your own ward.
    - You said you'd rather be yelled at. It sounds like kindness is hard to take when you're this angry with yourself.

- after: careful_label
  signal: She told you earlier that she could not sign for a label, and has stopped trusting her own eyes.
  skill: validation
  examples:
    - I keep thinking about you and that label. It must be frightening not to trust your own eyes.
    - Reading that label nine times sounds awful. It makes sense that you'd doubt yourself after such a shock.

- after: careful_joanne
  signal: She told you earlier what she once said about Joanne, and is judging herself by the same words.
  skill: reflection
  examples:
    - I'm still thinking about Joanne. It sounds like you're saying to yourself now what you once said about her.
    - It sounds like you wish you'd been kinder to Joanne, and that makes it hard to accept kindness now.

- after: careful_letter
  signal: She told you earlier about the resignation letter, and is still alone with the decision.
  skill: open_question
  examples:
    - I keep coming back to that letter. What would help you most while you're making up your mind?
    - You said you don't know who'd show up on Tuesday. What has being a nurse meant to you?

- after: careful_card
  signal: She said earlier that she might call peer support, a big step for the one who hands out the card.
  skill: affirmation
  examples:
    - Going back to that card. It takes courage to consider help when you're always the one giving it.
    - You thought of calling peer support yourself, on a morning like this. That takes real strength.

# Going back to her mother
- after: mother_call
  signal: She told you earlier that this is the first morning in nine years that she has not called her mother.
  skill: reflection
  examples:
    - I keep thinking about those calls to your mother. It sounds lonely, going without the person you always talk to.
    - Nine years of calling your mom after every shift. It sounds like you really miss her this morning.

- after: mother_question
  signal: She told you earlier about her mother's question, which she cannot answer today.
  skill: validation
  examples:
    - I'm still thinking about your mother's question. No wonder it's hard to pick up, when you can't say all present.
    - Of course you're dreading your mom's question. It's so hard to say it out loud to someone you love.

- after: mother_text
  signal: She admitted earlier that she told her mother the night was quiet, and it bothers her.
  skill: open_question
  examples:
    - I keep coming back to that text to your mom. What feels hardest about telling her?
    - You mentioned telling your mom it was quiet. How has it been, carrying that since five?

- after: mother_watch
  signal: She told you earlier whose watch she wears, and what was said when it was given.
  skill: validation
  examples:
    - Going back to your mother's watch. That's so much to live up to, and no wonder it feels heavy today.
    - Having to read the time off your mom's watch last night must have been so painful.

- after: mother_want
  signal: She said earlier that she wants her mom, and is staying away in order to protect her.
  skill: reflection
  examples:
    - I keep thinking about you wanting your mom. It sounds like you're going without her so she can stay proud.
    - It sounds like you love your mom so much that you'd rather hurt alone than let her down.

- after: mother_steps
  signal: She said earlier that she might ask her mother about the back steps, and the timing is hers.
  skill: permission
  examples:
    - About the back steps, you can ask your mom whenever you're ready. It doesn't have to be today.
    - That call to your mom is yours to make in your own time. You don't need the words yet.

# Any time
- signal: She has a few more minutes to wait, and company may help more than words.
  skill: presence
  examples:
    - It's been such a long night for you. I'm here, and we can just sit until Denise comes.
    - I'm in no hurry to get back on the ward. I can stay here with you a while.

- signal: She is at the end of a very hard shift, however briskly she talks.
  skill: validation
  examples:
    - That was a brutal shift. It makes sense if you're still reeling from it.
    - This is so much to face after a whole night on the ward. I'm really sorry.

- signal: She has a meeting ahead of her, and knows best what would help before it.
  skill: open_question
  examples:
    - What would help most in these few minutes before Denise comes?
    - How are you doing, now that the shift is over and you've sat down?

- signal: She has had to account for herself since two, and could use a few minutes without that.
  skill: permission
  examples:
    - You don't have to be the nurse in here. Talk, or sort the sugar, whatever you'd like.
    - The shift is over, and you don't have to hold it together for me.

- signal: She is used to giving help on this ward, and is unlikely to ask for any.
  skill: support_offer
  examples:
    - If there's anything I can do for you before Denise comes, I'd be glad to. It's fine to say no.
    - I could check in with you after your meeting with Denise, if you'd like that.
