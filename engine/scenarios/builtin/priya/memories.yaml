# What Priya may tell, in order within each thread. None of it is how the error happened.

# The patient
- id: patient_glasses
  thread: patient
  layer: 1
  fact: She still has the patient's reading glasses in her pocket, and has not been able to take them up to intensive care.
  say: "*She draws a pair of reading glasses halfway out of her pocket.* I've still got his glasses. The patient's. I took them so they wouldn't get broken in the move. It's two floors up, and I've been about to go for four hours."
  invited_by:
    - You must be so worried about him.
    - Have you been up to see him?
    - It sounds like you can't stop thinking about your patient.
    - Stable doesn't make it stop hurting.
  thought: Two floors. Forty-four stairs. I've done them with a sandwich in my mouth.
  cue:
    kind: disclosure
    signal: She let on that she cannot face going upstairs. It would be easy to push her, or to take the errand away.
    skill: permission
    example: Those two floors sound like a very long way this morning. You don't have to go until you're ready.

- id: patient_crossword
  thread: patient
  layer: 1
  fact: She and the patient have done the crossword together for four nights; he calls her Professor, and he is her favorite.
  say: "*Her face softens before she can stop it.* He doesn't sleep, my patient, so we've been doing the crossword. Four nights, one clue every time I pass his door. He calls me Professor. We're not supposed to have favorites, and he's my favorite."
  invited_by:
    - What is he like?
    - You really care about him.
    - Had you gotten to know him?
    - He's more than a patient to you.
  thought: Everybody has been saying "the patient" since three o'clock. I've started doing it too.
  cue:
    kind: disclosure
    signal: She told you that the man who was harmed is somebody she is fond of.
    skill: open_question
    example: It sounds like you two really hit it off. What's he like?

- id: patient_alarm
  thread: patient
  layer: 2
  fact: His monitor was sounding when she ran back into his room, and the same chime now puts her back there.
  say: "*A monitor chimes down the hall, and she is half out of her chair.* Wait. That's my patient's. No, it can't be, his room's empty. That's the sound, though, from when I ran back in. I said his name. I said it again. *Her breath comes fast and high.* Somebody should get that."
  invited_by:
    - It must have been frightening to see him so sick.
    - That makes it so much harder, knowing him.
    - What keeps coming back to you?
    - You must have been terrified for him.
  thought: Why is nobody running. Why am I not running. Whose is it.
  cue:
    kind: grounding
    signal: An alarm in the hall threw her back into the night. She jumped up, lost her place and began to breathe fast.
    skill: grounding
    example: The day shift has that alarm. You're here in the break room with me, and we can take a slow breath together.

- id: patient_trust
  thread: patient
  layer: 2
  fact: When she gave him the medication he thanked her, and said that he never checks when it is her.
  say: "*She squares a sugar packet that is already square.* There's a part that isn't in the report, because there's no box for it. When I gave my patient that medication, he thanked me. He quizzes everyone else. He said, I never check when it's you, Professor."
  invited_by:
    - What's the hardest part of it for you?
    - It sounds like he trusted you.
    - You feel like you let him down.
    - What can't you stop thinking about?
  thought: And I was pleased. I walked out of that room pleased with myself.
  cue:
    kind: disclosure
    signal: She told you what hurts most, that he trusted her completely at that very moment.
    skill: reflection
    example: He trusted you completely, and you were proud of that. It sounds like that's the part that hurts most.

- id: patient_seconds
  thread: patient
  layer: 3
  fact: When she saw the error, her first thought was of her license and not of him; she is ashamed of those two seconds.
  say: "*For once she speaks slowly.* I'm going to tell you the worst thing. When I saw the error, my first thought wasn't my patient. It was, my license. Two seconds, and then I ran. People keep saying how well I acted, and I'm the only one who knows about the two seconds."
  invited_by:
    - It seems hard for you to hear that you did the right thing.
    - What went through your mind when you realized?
    - It sounds like there's shame in this as well as fear.
    - Is there something you haven't been able to say to anyone?
  thought: There. Now the record is complete. Let's see what that does to their face.
  cue:
    kind: disclosure
    signal: She confessed the thing that she is most ashamed of. She needs company more than an acquittal.
    skill: presence
    example: That's a lonely thing to have been sitting with all night. I heard it, and I'm still right here with you.

- id: patient_sorry
  thread: patient
  layer: 3
  fact: She wants to apologize to him herself, if he is willing, and is thinking of asking Denise whether she may.
  say: "*She takes out the reading glasses and cleans them on her hem.* I think I want to tell my patient I'm sorry. Not, an error occurred. I, with a verb after it. I could ask Denise if that's allowed, and only if he wants to see me. He'll be needing these, anyway."
  invited_by:
    - What would you want to say to him?
    - What would feel right to you now?
    - You care about him so much.
    - Would you like to see him again?
  thought: He might say no. He gets to say no. I'd still like to have asked.
  cue:
    kind: disclosure
    signal: She found a next step of her own, and left the patient a choice in it. It needs noticing, with no push.
    skill: affirmation
    example: You want to face him and own it, and you're still putting what he wants first. That takes real courage.

# Being the careful one
- id: careful_talk
  thread: careful
  layer: 1
  fact: She gives the medication safety talk to the hospital's new nurses, and feels the irony keenly.
  say: "*She lets out one syllable of a laugh.* Here's something funny. I give the safety talk in this hospital. Every new nurse gets an hour of me on how not to do what I did last night. I have forty slides. I had a checklist laminated, with my own money."
  invited_by:
    - You're always so careful.
    - You hold yourself to a really high standard.
    - It doesn't help to hear that everyone makes mistakes.
    - This must have shaken your confidence.
  thought: Get there first. If I make the joke, nobody else has to.
  cue:
    kind: disclosure
    signal: She made a bitter joke of it. Being the one who teaches safety is a large part of who she is.
    skill: reflection
    example: You've put so much into keeping people safe. It sounds like this has shaken how you see yourself.

- id: careful_voice
  thread: careful
  layer: 1
  fact: Her colleagues' gentleness since the error is hard for her to bear, and she would rather be yelled at.
  say: "*She pulls a wrapped muffin out of her bag, like evidence.* Everyone on this ward is being so nice. Somebody left me this. They've all got the voice, the soft one we use on families. Six years I've been a pain about their charting. I'd honestly rather be yelled at."
  invited_by:
    - How have the others been with you?
    - It must be hard to face everyone.
    - It sounds like you feel exposed.
    - Are you worried what people think?
  thought: I invented half of that voice. I know exactly how bad things are when it comes out.
  cue:
    kind: disclosure
    signal: She told you that being handled gently makes her feel worse. She is the one who knows what would be better.
    skill: open_question
    example: All that tiptoeing sounds lonely. What would you like from people instead?

- id: careful_label
  thread: careful
  layer: 2
  fact: Since the error she has not trusted her own eyes; asked to double-check a label at five, she read it nine times and could not sign.
  say: "*Her eyes snag on the label of the creamer.* I seem to have stopped being able to read. Somebody asked me to double-check a label at five, and I read it nine times and couldn't sign. I see it, and I think, but did I. *Her fingers have started to shake.* But did I. But did I."
  invited_by:
    - How did you get through the rest of the shift?
    - It sounds like you don't trust yourself right now.
    - How has it been since it happened?
    - You seem really shaken.
  thought: French vanilla. French vanilla. It says French vanilla. Check it again.
  cue:
    kind: grounding
    signal: Telling you about the label set the checking off again. She stared, shook and repeated herself.
    skill: grounding
    example: Your shift is over, and nothing in here needs checking. Can you feel your feet on the floor? I'm right here.

- id: careful_joanne
  thread: careful
  layer: 2
  fact: At her first hospital she spoke scornfully of a nurse named Joanne who had made an error; Joanne overheard, and quit that summer.
  say: "*She folds her hands to keep them still.* I keep thinking about a nurse at my first hospital. Joanne. She made an error, and I said, I just don't see how that happens. In the locker room, at full volume. She was in the next row. She quit that summer."
  invited_by:
    - Why is it so hard to let people be kind?
    - What would you say to another nurse in your place?
    - It sounds like you don't think you deserve kindness.
    - Have you seen anyone else go through this?
  thought: Nobody left Joanne a muffin. I could have. I walked past the bakery every day.
  cue:
    kind: disclosure
    signal: She admitted that she once judged a colleague for the same thing, and now hears it from the other side.
    skill: validation
    example: No wonder she's on your mind this morning. It's a painful thing to hear your own words from where she stood.

- id: careful_letter
  thread: careful
  layer: 3
  fact: She has drafted a resignation letter on her phone, because she believes that being careful was all she had to offer as a nurse.
  say: "*Her voice goes small and very clear.* I have a resignation letter in my phone. It's two sentences. I'm not the warm nurse, you see, or the funny one. I'm the careful one. Take that out, and I don't know who'd be showing up on Tuesday."
  invited_by:
    - What scares you most about coming back?
    - It sounds like you're questioning whether you belong here.
    - Are you thinking about leaving nursing?
    - Being careful is a big part of who you are.
  thought: Please don't tell me I'm warm. I'll have to stop believing the rest of it.
  cue:
    kind: disclosure
    signal: She told you that she may resign, and why. Arguing with her would take the choice away.
    skill: permission
    example: It sounds like you've lost the thing you were surest of. That letter is your choice, and you don't have to make it today.

- id: careful_card
  thread: careful
  layer: 3
  fact: She hands out the peer support card but never thought it was for her; she may call, to hear from someone who made an error and came back.
  say: "*She slides a card out from behind her badge.* This is the peer support number. I hand it out. It's slide thirty-eight. It never once occurred to me that it was for me. I would like to hear from one person who did this and came back to work. After I've slept, possibly."
  invited_by:
    - Who might understand what this is like?
    - What would help before you decide?
    - You don't have to work this out alone.
    - Would it help to talk to someone who has been through it?
  thought: I always say "and there's no shame in calling." I say it pretty briskly, now that I think of it.
  cue:
    kind: disclosure
    signal: She came to the idea of peer support herself. It will hold best if any help is easy to refuse.
    skill: support_offer
    example: That sounds like someone worth hearing from. If you'd like company when you call, I'd be glad to, and it's fine to say no.

# Her mother
- id: mother_call
  thread: mother
  layer: 1
  fact: She has called her mother after every night shift for nine years; today she has not, and is letting her mother's calls ring out.
  say: "*Her phone buzzes against the table, and she leaves it face down.* Ignore that, it's my mother. I call her after every night shift, at seven fifteen, from the stairwell. Nine years. This is the first morning I haven't."
  invited_by:
    - Is there anyone you'd like to call?
    - Have you told your family?
    - Who do you usually talk to after a bad night?
    - You shouldn't have to be alone with this.
  thought: Six rings. She always gives it six. Then she'll wipe the counter and try again.
  cue:
    kind: disclosure
    signal: She is avoiding the person she always talks to. Telling her to pick up would be easy, and no help.
    skill: permission
    example: It sounds like you're not ready for that call yet. It's okay to let it ring until you are.

- id: mother_question
  thread: mother
  layer: 1
  fact: Her mother always answers the phone by asking "Everybody where you left them?", and today Priya cannot give the usual answer.
  say: "*She tips her head.* My mother was a night nurse, and she always answers the phone the same way. *She borrows the accent.* Everybody where you left them? And I say, all present, Amma, and we move on to what I'm eating. Today one of them is on the seventh floor."
  invited_by:
    - What do you and your mom usually talk about?
    - What makes it hard to pick up today?
    - You two sound close.
    - Tell me about your mother.
  thought: I did the accent. I never do the accent at work.
  cue:
    kind: disclosure
    signal: She shared a fond ritual with her mother, and that today she has no answer for it.
    skill: reflection
    example: That little routine means a lot to you both, and you're dreading having a different answer for her.

- id: mother_text
  thread: mother
  layer: 2
  fact: At five in the morning her mother texted to ask how the night was, and Priya answered "Quiet."
  say: "*She pushes the phone an inch farther off.* For the record, I have lied to my mother. She texted at five to ask how the night was. By then I'd told the charge nurse, two doctors and a form. And I wrote back, Quiet. With a little moon."
  invited_by:
    - Does she have any idea what happened?
    - It sounds like telling her is harder than telling anyone here.
    - Have you been in touch with her at all?
    - You don't want her to know.
  thought: I went looking for the moon. I scrolled for it. That's premeditation.
  cue:
    kind: disclosure
    signal: She admitted, with shame, that she was honest with everybody except her mother.
    skill: validation
    example: It makes sense that she'd be the hardest one to tell. You'd already had to say it so many times by then.

- id: mother_watch
  thread: mother
  layer: 2
  fact: Her watch was her mother's, handed down with the claim that it had never harmed a patient; she used it to note the time of the error.
  say: "*She turns the steel watch around on her wrist.* This watch was my mother's. She put it on me the day I graduated and said, thirty years and it never harmed a patient, now it's yours. I looked at it last night to write down the time."
  invited_by:
    - Why is she the hardest one to tell?
    - Did your mother ever make a mistake at work?
    - It sounds like she's a lot to live up to.
    - Is there a story behind that watch?
  thought: It kept perfect time all the way through. I half hoped it would stop.
  cue:
    kind: disclosure
    signal: She showed you the spotless record that she was handed, and believes that she has spoiled.
    skill: reflection
    example: It sounds like she trusted you with something precious, and you feel you're the one who broke it.

- id: mother_want
  thread: mother
  layer: 3
  fact: She badly wants her mother, but fears that telling her will take away the pride that made her mother's years of night work worthwhile.
  say: "*Her chin goes, and she waits until she has it back.* I'm thirty-four years old and I want my mom. That's all it is. But I'm what she brags about. All those nights she worked, I'm what they were for. As long as I don't pick up, she still has that."
  invited_by:
    - What are you most afraid will happen if you tell her?
    - It sounds like you're afraid of disappointing her.
    - What do you need most right now?
    - It seems like you're protecting her.
  thought: I want her to put oil in my hair and tell me that I'm too thin. Do not cry on the sugar.
  cue:
    kind: disclosure
    signal: She dropped the quick talk, close to tears, and said what she wants and why she will not ask for it.
    skill: presence
    example: Oh, Priya. Of course you want your mom. Take all the time you need, I'm staying right here.

- id: mother_steps
  thread: mother
  layer: 3
  fact: She remembers her mother sitting on the back steps for an hour after a shift, now suspects why, and may call to ask about it.
  say: "*She frowns, working something out.* When I was ten, my mother came home one morning and sat on the back steps. In uniform, in January, for an hour. She said she was looking at the yard. It was not much of a yard. I might call and ask her about that."
  invited_by:
    - Do you think she ever had a night like this?
    - She might understand more than you expect.
    - What would you like to say to her?
    - You love her very much.
  thought: I brought her a blanket, and she called me her good girl and didn't look at me. Oh, Amma.
  cue:
    kind: disclosure
    signal: She has begun to wonder whether her mother has been here too. The thought is hers to follow.
    skill: open_question
    example: You're seeing that morning differently now. What would it mean to you if she knew how this feels?
