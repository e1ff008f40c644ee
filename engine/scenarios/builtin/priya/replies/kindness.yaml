# Kind remarks, offers and open questions that can come at any point.

# How she is
- id: kindness_holding_up
  heard:
    - "How are you holding up?"
    - "How are you doing with all of it?"
    - "How are you feeling right now?"
    - "How are you, really?"
    - "How are you coping?"
    - "how are you managing after all that"
    - "Do you want to tell me how you're feeling?"
    - "how r u feeling"
    - "How are you dealing with everything?"
    - "How you feel now?"
    - "How are you doing emotionally?"
    - "hanging in there?"
    - "Can you tell me what you're feeling?"
    - "How are you bearing up?"
    - "How are you taking it?"
    - "how are you faring"
  leads: true
  wary:
    - "*She takes stock.* Upright. Slightly sick. Extremely awake."
    - "Badly, but in an organized way."
  warm:
    - "*She lets her hands drop.* Not well. I feel as if I've been about to fall down the stairs since two."
    - "Awful, thank you. It's a relief not to say fine."
  withdrawn:
    - "I'm functioning."

- id: kindness_are_you_okay
  heard:
    - "Are you okay?"
    - "Are you all right?"
    - "you ok"
    - "Hey, you doing okay?"
    - "Is everything alright with you?"
    - "u good"
    - "Priya, are you okay?"
    - "omg are you alright"
    - "priya you ok?"
    - "Oh my god, are you okay? I just heard."
    - "You are okay?"
  leads: true
  wary:
    - "*She keeps sorting.* Not very. I'm not the one on a monitor, though."
    - "I've been telling people I'm fine. It's not my most accurate work."
  warm:
    - "*She shakes her head.* I'm really not all right. But I'm less not than I was at seven."
  withdrawn:
    - "I'm not the patient."

- id: kindness_what_like
  heard:
    - "What has that been like for you?"
    - "What has this night been like for you?"
    - "How has all this affected you?"
    - "whats it been like"
    - "How does that feel?"
    - "What is it like, sitting with this?"
    - "How do you feel about it all?"
    - "How did that make you feel?"
    - "how does that make u feel"
    - "And how was that for you?"
    - "What feelings does that bring up?"
    - "How is that sitting with you?"
  leads: true
  wary:
    - "Like missing a step in the dark, except that it goes on."
    - "*She hunts for the word.* Loud. Everyone's very quiet, and it's extremely loud."
  warm:
    - "I keep forgetting for about a breath, and then finding out again."
    - "*She presses a fist under her ribs.* It's all just here, like something I swallowed whole."
  withdrawn:
    - "Unpleasant."

- id: kindness_on_your_mind
  heard:
    - "What's on your mind?"
    - "What are you thinking about?"
    - "What's going through your head right now?"
    - "penny for your thoughts"
    - "Where's your head at?"
    - "What's going on inside?"
    - "Is anything else bothering you?"
    - "Is there something else on your mind?"
    - "What's coming up for you right now?"
  leads: true
  wary:
    - "*She glances at the ceiling.* One, him. Two, Monday. Three, him."
    - "About nine things, all talking. The sugar is to keep them in line."
  warm:
    - "I keep going back to yesterday afternoon, when I was just a person looking for her keys."
  withdrawn:
    - "What you'd expect."

- id: kindness_want_to_talk
  heard:
    - "Do you want to talk about it?"
    - "Would it help to talk?"
    - "wanna talk"
    - "Is there anything you'd like to get off your chest?"
    - "Do you feel like telling me about it?"
    - "Do you need to vent?"
  leads: true
  wary:
    - "Not about how it happened. Around it, possibly."
    - "*She hesitates.* I don't want to, and I don't seem able to shut up. So we'll see."
  warm:
    - "I think I do. Just not the part that's on the form."
  withdrawn:
    - "Not at the moment."

- id: kindness_which_topic
  heard:
    - "What do you want to talk about?"
    - "What would you like to talk about?"
    - "where do you want to start"
    - "Is there something in particular you'd like to discuss?"
    - "You pick the subject."
    - "What would you like me to know?"
  leads: true
  wary:
    - "Anything but how it happened. I'll probably wander toward the rest on my own."
    - "*She considers.* I haven't got an agenda, which is new. Not the form, that's all."
  warm:
    - "I keep thinking I want to talk about nothing, and then it's last night again. So, that."
  withdrawn:
    - "Nothing in particular."

- id: kindness_advice_or_ear
  heard:
    - "Do you want advice or just someone to listen?"
    - "Would you rather talk or sit quietly?"
    - "Do you want me to just be quiet and sit here?"
    - "should i stop talking"
    - "Do you want solutions or do you want to vent?"
    - "Would you prefer I just listened?"
    - "Would it be better if we didn't talk?"
  leads: true
  wary:
    - "No advice, please. Sit, and if I start talking, let me run."
    - "*She looks up.* Nobody's offered me a menu. Listening, I think. I'll supply the noise."
  warm:
    - "Just be there and have ears. You're doing it already."
  withdrawn:
    - "Quiet would be best."

- id: kindness_may_i_ask
  heard:
    - "Can I ask you something?"
    - "Is it okay if I ask a question?"
    - "mind if i ask you something personal"
    - "Can I say something?"
    - "Do you have a minute?"
    - "Can we talk for a second?"
    - "Can I be honest with you?"
  wary:
    - "Go ahead. If it's how it happened, I'll decline."
    - "*She checks the clock.* I'm free until a quarter to. Go on."
  warm:
    - "Of course. You've been careful so far."
  withdrawn:
    - "Briefly, then."

- id: kindness_may_i_share
  heard:
    - "Do you want to know what I think?"
    - "Want to hear how I got through mine?"
    - "Can I share something that helped me?"
    - "would you like my advice"
    - "Can I offer a thought?"
    - "Would it help to hear about my own experience?"
    - "Can I make a suggestion?"
  wary:
    - "Go on, since you asked first. Keep it short, and I don't promise to use it."
    - "*She braces slightly.* You may. If it has a silver lining in it, take that out."
  warm:
    - "I would, actually. From you I think I could stand it."
  withdrawn:
    - "Not just now, thanks."

- id: kindness_say_more
  heard:
    - "Tell me more."
    - "Can you say more about that?"
    - "go on"
    - "I'd like to hear more, if you want to tell me."
    - "Keep going, I'm following."
    - "Is there more to it?"
    - "What else?"
    - "You were saying?"
    - "Please continue."
    - "And then what?"
    - "What happened after that?"
  leads: true
  wary:
    - "*She taps the table.* There is more. I'm deciding what order it goes in."
    - "It doesn't come when it's called. It comes out when I'm saying something else."
  warm:
    - "*She draws a breath.* I'm getting there. I've never had to say any of this before."
  withdrawn:
    - "That's all there is for now."

- id: kindness_what_mean
  heard:
    - "What do you mean by that?"
    - "How so?"
    - "Why is that?"
    - "in what way"
    - "What makes you say that?"
    - "Can you explain what you mean?"
    - "why"
    - "I'm not sure I follow. Can you help me understand?"
  leads: true
  wary:
    - "*She tries to back up.* I'm skipping steps. It all comes out at the same place, which is that I hurt somebody."
    - "I'm not sure I can show my work. It was clearer before I said it."
  warm:
    - "I'm saying it sideways, because straight on I can't get through it. Bear with me."
  withdrawn:
    - "I meant what I said."

- id: kindness_worries_most
  heard:
    - "What worries you most?"
    - "What are you most afraid of?"
    - "What's your biggest fear right now?"
    - "whats scaring you"
    - "What are you most anxious about?"
    - "What's worrying you?"
    - "What's the worst that could happen?"
    - "What are you scared is going to happen?"
    - "What's your worst fear in all this?"
  leads: true
  wary:
    - "That the phone at the desk rings, and it's the seventh floor. The rest is in line behind that."
    - "*She answers at once.* That stable turns out to have been the high point."
  warm:
    - "That he goes home a bit less than he came in. And I'd be the bit."
  withdrawn:
    - "Him. Obviously."

- id: kindness_scared
  heard:
    - "Are you scared?"
    - "are you worried"
    - "Are you feeling anxious?"
    - "Are you afraid of what's going to happen?"
    - "You sound scared about what comes next."
    - "You seem really worried."
    - "It must be frightening not knowing what happens now."
    - "r u nervous"
    - "All this uncertainty must be hard."
  leads: true
  wary:
    - "*She nods at the packets.* Frightened, yes. For him first, and then for everything after Monday."
    - "I'm scared stiff. It just comes out as tidying."
  warm:
    - "I'm very scared. I can do nearly anything if I know what's next, and I don't."
  withdrawn:
    - "Of course I'm scared."

- id: kindness_angry
  heard:
    - "Are you angry with yourself?"
    - "You sound angry with yourself."
    - "You're allowed to be angry."
    - "are you mad at anyone"
    - "You seem frustrated."
    - "Do you feel angry about it?"
    - "sounds like youre furious with yourself"
    - "Are you disappointed in yourself?"
    - "are you mad at yourself"
    - "Are you angry?"
  leads: true
  wary:
    - "Livid, and only at me. It's efficient, I don't have to go looking for anyone."
    - "*She snaps a packet straight.* I'm furious with myself. I keep wanting to take me into the hall."
  warm:
    - "I'm so angry with myself I can hear it. Underneath that I think I'm just sad."
  withdrawn:
    - "With myself. Mostly."

- id: kindness_ashamed
  heard:
    - "Are you feeling ashamed?"
    - "It sounds like you feel a lot of shame."
    - "are you embarrassed"
    - "That must feel humiliating."
    - "You feel exposed, with everyone knowing."
    - "It must be hard to look people in the eye."
    - "Is it shame that you're feeling?"
    - "It's not easy being the one everybody's talking about."
  leads: true
  wary:
    - "*Her ears go red.* Ashamed is the word. I'd been using tired."
    - "I'd like to be about an inch tall and behind the refrigerator."
  warm:
    - "I'm so ashamed my skin hurts. I didn't know it was a physical thing."
  withdrawn:
    - "I'm not proud of it."

- id: kindness_upset
  heard:
    - "I can see you're upset."
    - "You seem really tense."
    - "you look stressed"
    - "You look sad."
    - "You seem pretty shaken up."
    - "I can tell this is really affecting you."
    - "You seem on edge."
    - "Are you upset?"
    - "are you sad"
    - "I can hear how much pain you're in."
  leads: true
  wary:
    - "*She lowers her shoulders by hand, more or less.* I'm upset, yes. I thought the sugar was covering it."
    - "That's a fair observation. I'd chart it as moderate distress, and I'd be rounding down."
  warm:
    - "I'm in pieces. They're just stacked neatly."
  withdrawn:
    - "I imagine it shows."

- id: kindness_numb
  heard:
    - "Does it feel real yet?"
    - "Has it sunk in?"
    - "are you in shock"
    - "Do you feel numb?"
    - "It must all feel a bit unreal."
    - "You're probably still in shock."
    - "You haven't had a moment to take it in."
  leads: true
  wary:
    - "It sinks in about every four minutes. It doesn't stay sunk."
    - "*She looks at her hands.* Half of me has the facts. The other half thinks I'm about to wake up for work."
  warm:
    - "It's real in patches. I'm in one now."
  withdrawn:
    - "It's real enough."

- id: kindness_body
  heard:
    - "Where do you feel it in your body?"
    - "What's going on in your body right now?"
    - "how do you feel physically"
    - "Is your heart racing?"
    - "What do you notice in your body?"
    - "Does your chest feel tight?"
  leads: true
  wary:
    - "Pulse ninety-six, jaw like a clamp, something cold under the ribs. That's head to toe."
    - "*She points to her stomach.* Mostly there. It's like the elevator dropping, only it's been five hours."
  warm:
    - "My throat, mainly. There's something in it about the size of an egg."
  withdrawn:
    - "Everything aches. It'll pass."

- id: kindness_any_better
  heard:
    - "Do you feel any better now?"
    - "Is this helping at all?"
    - "feeling a bit better?"
    - "Did it help to talk about it?"
    - "Am I helping or making it worse?"
    - "Are you a little calmer now?"
    - "How does it feel to have said that out loud?"
  wary:
    - "*She checks.* Marginally. It was a nine, and it's an eight and a half."
    - "It's no smaller. But it's no worse for having company, and I'd expected it to be."
  warm:
    - "A bit better, actually. Nothing's changed, and I can feel my feet."
  withdrawn:
    - "Not at present."

- id: kindness_scale
  heard:
    - "How bad is it on a scale of one to ten?"
    - "Out of 10, how are you feeling?"
    - "rate how you feel 1 to 10"
    - "If you had to put a number on it, what would it be?"
    - "Where are you on the pain scale?"
    - "How stressed are you, from zero to ten?"
  wary:
    - "Eight. I'm keeping nine and ten in case the phone rings at the desk."
    - "*She answers at once.* An eight, dull, constant, worse on thinking."
  warm:
    - "It was a nine when you came in. Call it seven and a half."
  withdrawn:
    - "High."

- id: kindness_will_be_okay
  heard:
    - "Are you going to be okay?"
    - "Will you be all right?"
    - "will you be ok on your own"
    - "Are you going to be all right after I go?"
    - "Do you think you'll get past this?"
    - "Should I be worried about you?"
  wary:
    - "Eventually, I should think. I have a ride, a roommate and a bed. That covers today."
    - "I'm safe, and I'm miserable. I expect the second one to take a while."
  warm:
    - "I think so. Not soon. But I wouldn't have said I think so at seven."
  withdrawn:
    - "I'll get by."

- id: kindness_torn
  heard:
    - "It sounds like you're torn."
    - "Part of you wants to, and part of you can't."
    - "You've got a lot of mixed feelings."
    - "sounds like youre being pulled both ways"
    - "You feel stuck."
    - "You don't know what to do with yourself."
  leads: true
  wary:
    - "I'm of about four minds, and they're all talking."
    - "*She moves a packet to the other pile, and back.* Like that. All morning."
  warm:
    - "That's it. I'm usually so decided. I don't know how other people stand it."
  withdrawn:
    - "Something of the kind."

- id: kindness_why_so_hard
  heard:
    - "Why do you feel that way?"
    - "Why do you think it's hitting you so hard?"
    - "why are you so upset"
    - "What makes this so painful for you?"
    - "Why does it weigh on you so much?"
    - "What is it about this that gets to you?"
  leads: true
  wary:
    - "A man came here to get better, and I made him worse. Everything else is a footnote to that."
    - "*She sets a packet down.* Because it's the one thing the job is. You don't hurt them."
  warm:
    - "Because he was all right until I walked in. I can't get that sentence to go any other way."
  withdrawn:
    - "Because somebody got hurt."

- id: kindness_forgive
  heard:
    - "Do you think you can forgive yourself?"
    - "What would it take to forgive yourself?"
    - "will you ever forgive yourself"
    - "Can you be kind to yourself about this?"
    - "I hope you can go easy on yourself."
    - "You deserve some compassion too."
    - "I hope one day you'll be able to forgive yourself."
  leads: true
  wary:
    - "That isn't on today's list. He gets a turn before I do."
    - "*She shakes her head.* Going easy on me would feel like jumping the line. Ask when he's home."
  warm:
    - "Someday, maybe. I'd like to be sorry properly first, without being hurried out of it."
  withdrawn:
    - "It's too soon for that."

- id: kindness_undo
  heard:
    - "You wish you could go back and undo it."
    - "Do you wish you could take it back?"
    - "You'd give anything to do that moment over."
    - "if only you could turn back time"
    - "You keep thinking, what if."
    - "It's hard that it can't be undone."
    - "What would you tell yourself from yesterday?"
    - "Do you wish you could redo last night?"
    - "If you could go back, would you?"
  leads: true
  wary:
    - "I'd give the nine years for the one minute. I keep offering, and nobody's at the window."
    - "*She nods.* It's so close, that's what's maddening. It's only five hours back. I can practically reach it."
  warm:
    - "More than I've ever wanted anything. It would take so little, and it can't be had."
  withdrawn:
    - "It can't be undone."

- id: kindness_differently
  heard:
    - "What would you do differently?"
    - "Did you learn anything from it?"
    - "How can we stop it happening again?"
    - "what could have prevented it"
    - "What will you change going forward?"
    - "Is there anything you'll take from this?"
    - "What needs to change so it doesn't happen to someone else?"
  wary:
    - "I have a list, naturally. It's for Monday, when there's somebody to write it down."
    - "That's what the review is for, and I want it answered. I can't be the one to do it on no sleep."
  warm:
    - "I'll have plenty to say about that by Monday. This morning I can't make it useful yet. It's just bad."
  withdrawn:
    - "That's Monday's business."

- id: kindness_bad_nurse
  heard:
    - "Do you think you're a bad nurse?"
    - "Are you doubting yourself?"
    - "Do you feel like a failure?"
    - "It sounds like you're questioning whether you're any good."
    - "do you still think youre a good nurse"
    - "Has this changed how you see yourself?"
    - "What are you telling yourself right now?"
    - "You feel like you failed."
    - "You've lost trust in yourself."
    - "What's the story you're telling yourself?"
    - "It's made you doubt everything about your work."
  leads: true
  wary:
    - "I was a good nurse until two. I don't have enough data since."
    - "*She squares a stack.* I've been over my own record all night, and I'm not a friendly reviewer."
  warm:
    - "I don't know what I am. I never had to have an opinion, I just had the results."
  withdrawn:
    - "I'm not grading myself aloud."

- id: kindness_coping
  heard:
    - "What do you usually do when you're stressed?"
    - "What helps you cope?"
    - "What is helping you get through this?"
    - "how do you deal with bad days"
    - "What has gotten you through hard times before?"
    - "What usually calms you down?"
    - "What brings you comfort?"
    - "What helps when you feel like this?"
  wary:
    - "Laps, usually, or a list. The pool isn't in the building, so it's sugar."
    - "I swim, or I put something in order. It's always been enough before."
  warm:
    - "Forty laps and the rabbit, as a rule. This morning it seems to be somebody sitting there."
  withdrawn:
    - "I keep busy."

- id: kindness_look_after_self
  heard:
    - "How are you going to take care of yourself?"
    - "What will you do to look after yourself this weekend?"
    - "Is there something nice you can do for yourself today?"
    - "what are you doing for self care"
    - "How will you get through the next few days?"
    - "What's one small thing you could do for yourself?"
  wary:
    - "Shower, food, bed, in that order. Past that I'm going to let Bea, my roommate, make suggestions."
    - "Sleep, if it comes. A swim tomorrow. I'm keeping the goals very low."
  warm:
    - "I'll eat what Bea puts in front of me and lie on the floor with the rabbit. That's as far as I've planned."
  withdrawn:
    - "I'll manage the weekend."

- id: kindness_holding_together
  heard:
    - "You've been holding it together all night."
    - "You've had to stay strong for everyone else."
    - "You're working so hard to keep it together."
    - "you havent had a second to fall apart"
    - "You look after everybody else, and nobody's looked after you."
    - "It must take a lot to keep that composure."
  leads: true
  wary:
    - "Since two. I'm not sure what happens if I stop, so I haven't tried."
    - "*She nods, once.* There were call lights. It's easy while there are call lights."
  warm:
    - "I have, and my arms are getting tired."
  withdrawn:
    - "Somebody had to."

- id: kindness_busy_hands
  heard:
    - "Keeping your hands busy helps, I guess."
    - "It looks like you need something to do with your hands."
    - "Sorting is one thing you can control."
    - "i see youre keeping busy with the sugar"
    - "Sometimes it helps to put something in order."
    - "You carry on sorting, I don't mind."
  leads: true
  wary:
    - "It's this or the ceiling tiles, and I've done the ceiling tiles."
    - "*She taps a stack level.* They stay where I put them. I'm finding that very attractive."
  warm:
    - "It helps a little. If I get one wrong, somebody has the wrong sweetener."
  withdrawn:
    - "It passes the time."

- id: kindness_hardest
  until: patient_trust
  heard:
    - "What's the hardest part of it for you?"
    - "What hurts the most?"
    - "What's weighing on you most?"
    - "whats the worst part"
    - "Which part is bothering you the most?"
    - "What's been the toughest thing about this?"
    - "What's been the worst moment?"
    - "Which is worse, the error or the waiting?"
    - "What part of this is hardest to live with?"
  leads: true
  wary:
    - "*She straightens a row.* I've tried ranking them. They keep changing places."
    - "That he was hurt, and by me. There are subsections."
  warm:
    - "It isn't the parts people think. It's the small ones."
  withdrawn:
    - "All of it."

- id: kindness_hardest_told
  needs: patient_trust
  heard:
    - "What's the hardest part of it for you?"
    - "What hurts the most?"
    - "What's weighing on you most?"
    - "whats the worst part"
    - "Which part is bothering you the most?"
    - "What's been the toughest thing about this?"
    - "What's been the worst moment?"
    - "Which is worse, the error or the waiting?"
    - "What part of this is hardest to live with?"
  leads: true
  wary:
    - "Of the things that happened in that room, the thank you. I keep hearing how cheerful it was."
    - "*She looks at her hands.* I keep ending up back at him not checking."
  warm:
    - "That he felt safe. He was lying there feeling perfectly safe."

- id: kindness_need
  until: mother_want
  heard:
    - "What do you need right now?"
    - "What would help most right now?"
    - "What would make this a little easier?"
    - "what do you need"
    - "What would feel helpful at the moment?"
    - "Is there anything you need?"
    - "Is there anything that would make you feel better?"
    - "what would help"
    - "What do you need from me?"
    - "What would support look like for you right now?"
    - "What might make the next few minutes more bearable?"
    - "What would cheer you up?"
    - "How can I make this easier for you?"
  leads: true
  wary:
    - "News from upstairs, and for it to be yesterday. Failing that, somebody who doesn't tell me it's fine."
    - "*She looks blank.* I ask that forty times a night. I had no idea it was so hard."
  warm:
    - "This is helping. The rest I can't quite ask for yet."
  withdrawn:
    - "Some quiet."

- id: kindness_need_told
  needs: mother_want
  heard:
    - "What do you need right now?"
    - "What would help most right now?"
    - "What would make this a little easier?"
    - "what do you need"
    - "What would feel helpful at the moment?"
    - "Is there anything you need?"
    - "Is there anything that would make you feel better?"
    - "what would help"
    - "What do you need from me?"
    - "What would support look like for you right now?"
    - "What might make the next few minutes more bearable?"
    - "What would cheer you up?"
    - "How can I make this easier for you?"
  leads: true
  wary:
    - "Apart from the woman in Dayton, a few more minutes of this."
    - "*She sniffs.* My mother, as established. A napkin would do in the meantime."
  warm:
    - "My mom, eventually. For now, just not being by myself with it."

- id: kindness_replaying
  until: patient_alarm
  heard:
    - "What keeps coming back to you?"
    - "Do you keep going over it?"
    - "You must be replaying it over and over."
    - "bet you cant stop thinking about it"
    - "It sounds like your mind won't leave it alone."
    - "Is it stuck on a loop in your head?"
    - "Have you been able to stop thinking about it?"
    - "Can you get it out of your head at all?"
    - "You keep going over and over it."
    - "What do you remember most?"
    - "Which moment keeps coming back?"
  leads: true
  wary:
    - "It goes around and around. I keep thinking that if I'm thorough, it'll come out differently."
    - "*She nods at the packets.* It hasn't stopped once. Hence the sugar."
  warm:
    - "It's on all the time, like the television in a waiting room. I can't find who has the remote."
  withdrawn:
    - "It hasn't let up."

- id: kindness_rest_of_shift
  until: careful_label
  heard:
    - "How did you get through the rest of the shift?"
    - "How did you keep going after that?"
    - "How has it been since it happened?"
    - "how did you even finish the night"
    - "What were the hours afterward like?"
    - "How did you manage to carry on working?"
  leads: true
  wary:
    - "I had five other patients, and they kept needing things. It was not my smoothest work."
    - "*She rubs her eyes.* One task, and then the next. Some went better than others."
  warm:
    - "Slowly, and with a lot of Carmen. They were the longest hours I've ever been paid for."

- id: kindness_rest_of_shift_told
  needs: careful_label
  heard:
    - "How did you get through the rest of the shift?"
    - "How did you keep going after that?"
    - "How has it been since it happened?"
    - "how did you even finish the night"
    - "What were the hours afterward like?"
    - "How did you manage to carry on working?"
  wary:
    - "On momentum, until that label. After five I mostly carried things and fetched blankets."
  warm:
    - "*She exhales.* Carmen did my reading, and I did her walking. Neither of us mentioned it."

- id: kindness_others
  until: careful_voice
  heard:
    - "How have the others been with you?"
    - "Is the team being supportive?"
    - "How is everyone treating you?"
    - "has anyone given you a hard time"
    - "Have people been kind to you?"
    - "Has anybody checked on you?"
  leads: true
  wary:
    - "Nobody has said one harsh word. I have no complaint that would stand up."
    - "*She glances at the door.* They've all behaved perfectly. And here I am, in here."
  warm:
    - "They've been good, all of them. I'm the one who's difficult."

- id: kindness_others_told
  needs: careful_voice
  heard:
    - "How have the others been with you?"
    - "Is the team being supportive?"
    - "How is everyone treating you?"
    - "has anyone given you a hard time"
    - "Have people been kind to you?"
    - "Has anybody checked on you?"
  wary:
    - "Relentlessly gentle. Somebody held a door for me that was already open."
  warm:
    - "*She nudges her bag with a foot.* Kindly, to the point of muffins. I'll be grateful in about a month."

- id: kindness_what_people_think
  until: careful_voice
  heard:
    - "Are you afraid people won't trust you?"
    - "Are you worried what everyone thinks?"
    - "Do you feel like people are judging you?"
    - "nobody here thinks badly of you"
    - "Are you scared of losing their respect?"
    - "Everyone on the ward respects you."
    - "It must be hard to face the team."
  leads: true
  wary:
    - "I don't know what they think. I know what I'd think, and I'm not sure that's a help."
    - "*She glances at the door.* I mind, naturally. I'd like to be above it, with a man upstairs, and I mind."
  warm:
    - "I used to be the one they came to. I'd hate to watch them go and ask somebody else."
  withdrawn:
    - "They can think what they like."

- id: kindness_friend_in_place
  until: careful_joanne
  heard:
    - "What would you say to another nurse in your place?"
    - "If this happened to a friend, what would you tell them?"
    - "Would you be this hard on a colleague?"
    - "what would you say if it was me"
    - "How would you treat someone else who did this?"
    - "Would you judge a coworker the way you're judging yourself?"
  leads: true
  wary:
    - "*She looks away.* I know what I'm supposed to answer. That's a less comfortable question than you think."
    - "I'd like to say I'd be lovely about it. Let's leave it at that."
  warm:
    - "*She is slow to reply.* I hope I'd be kind. I'd know how to be, now."

- id: kindness_friend_in_place_told
  needs: careful_joanne
  heard:
    - "What would you say to another nurse in your place?"
    - "If this happened to a friend, what would you tell them?"
    - "Would you be this hard on a colleague?"
    - "what would you say if it was me"
    - "How would you treat someone else who did this?"
    - "Would you judge a coworker the way you're judging yourself?"
  leads: true
  wary:
    - "We know what I did say. Today I'd pull up a chair and keep my opinions to myself."
  warm:
    - "*She thinks.* I'd be gentler than I was with Joanne. I haven't gotten as far as including me."

- id: kindness_someone_to_call
  until: mother_call
  heard:
    - "Is there anyone you'd like to call?"
    - "Can I call someone for you?"
    - "Who do you usually talk to after a bad night?"
    - "want me to phone anyone for you"
    - "Is there somebody who should know?"
    - "Whose voice would you like to hear right now?"
  leads: true
  wary:
    - "There's Bea, my roommate. She already knows, and she's coming for me. Anyone else can wait."
    - "*She shifts in the chair.* Bea's been told. I'm not up to anybody else yet."
  warm:
    - "Bea, who I live with. I told her, and she just said, what time. I'm not ready for anyone else."
  withdrawn:
    - "My roommate knows."

- id: kindness_someone_to_call_told
  needs: mother_call
  heard:
    - "Is there anyone you'd like to call?"
    - "Can I call someone for you?"
    - "Who do you usually talk to after a bad night?"
    - "want me to phone anyone for you"
    - "Is there somebody who should know?"
    - "Whose voice would you like to hear right now?"
  leads: true
  wary:
    - "Ordinarily it's my mother, and that one I have to do myself. Meanwhile there's Bea, my roommate, who knows."
  warm:
    - "*She nods toward the phone.* Her, in the end. Until then I have Bea at home, and this, apparently."

- id: kindness_feel_about_denise
  heard:
    - "How are you feeling about seeing Denise?"
    - "Are you nervous about the meeting?"
    - "Are you dreading talking to your manager?"
    - "scared about denise"
    - "The waiting must be awful."
    - "It must be hard just sitting here waiting for her."
  leads: true
  wary:
    - "I'm nervous, and I'd like it to start. Denise is fair. It's hard to dread fair, but I'm managing."
    - "*She checks the clock.* The wait is worse than she'll be. I'm not built for having nothing to do."
  warm:
    - "I feel about eight years old. She's always thought well of me, and I have to watch her update that."
  withdrawn:
    - "I'd like it over with."

- id: kindness_denise_fair
  heard:
    - "I bet Denise will understand."
    - "Is Denise going to be on your side?"
    - "Do you think Denise will be angry?"
    - "is the boss mad"
    - "Denise knows what a good nurse you are."
    - "Will your manager support you?"
    - "Denise is usually pretty fair."
  wary:
    - "She won't be angry, and she won't be on a side. She'll be fair. It's what I'd want, if it weren't me."
    - "Denise has never raised her voice in six years. She'll be decent, and she'll still have to write it down."
  warm:
    - "I think she'll stand by me as far as the facts do. That's why I trust her."
  withdrawn:
    - "She'll be fair."

- id: kindness_tell_denise
  heard:
    - "What are you going to tell Denise?"
    - "What will you say to your manager?"
    - "do you know what youll say in the meeting"
    - "What do you want Denise to know?"
    - "Have you thought about what to say to her at the check-in?"
    - "Do you want to rehearse what you'll tell Denise?"
  wary:
    - "What's in the report, in the same order. Then I'll ask how he is."
    - "The truth. It's the one advantage of having reported it, there's nothing to rehearse."
  warm:
    - "That it was my error, and that I'm not fine. The second part's a recent addition."
  withdrawn:
    - "What I wrote down."

- id: kindness_feel_about_review
  heard:
    - "How are you feeling about Monday?"
    - "Are you worried about the review?"
    - "It must be hard having the review hanging over you."
    - "nervous about monday"
    - "That's a long weekend to wait for the review."
    - "Not knowing what they'll decide must be scary."
  leads: true
  wary:
    - "It scares me. I also think there ought to be a review. I'd be the first to complain if there weren't."
    - "*She doesn't need to calculate.* Monday's about seventy-four hours off. I expect to be present for each of them."
  warm:
    - "I'm frightened of it. I can tell the truth, that's easy. It's the sitting there afterward while they write."
  withdrawn:
    - "I'm not looking forward to Monday."

- id: kindness_hope_for
  heard:
    - "What would you like to happen at the review?"
    - "What are you hoping for?"
    - "What would a good outcome look like?"
    - "whats the best case for you"
    - "What do you want to happen now?"
    - "How do you hope this turns out?"
  leads: true
  wary:
    - "One, he walks out of here. Two, they find out exactly how, and fix it. I haven't dared have a three."
    - "For him to be as he was on Wednesday. Whatever they decide about me comes a long way second."
  warm:
    - "I want him home and complaining about the bill. After that I'd like to be told the truth about me."
  withdrawn:
    - "That he recovers."

- id: kindness_what_will_you_do
  heard:
    - "What are you going to do?"
    - "so what will you do now"
    - "What do you think you'll do about all this?"
    - "Do you have a plan for what comes next?"
    - "Where do you go from here?"
    - "How do you move forward from this?"
  leads: true
  wary:
    - "See Denise, go home, turn up on Monday. Anything bigger, I don't trust myself with today."
    - "*She spreads her hands.* I don't know. I always know, and I don't."
  warm:
    - "The next thing, and then the one after. It's all I can see from this chair."
  withdrawn:
    - "Wait for Denise. That's the plan."

- id: kindness_feel_about_return
  until: careful_letter
  heard:
    - "How do you feel about coming back to work?"
    - "What scares you most about coming back?"
    - "Are you worried about your next shift?"
    - "will you be ok to work tuesday"
    - "It must be hard to imagine doing another shift."
    - "Do you feel ready to come back?"
    - "Do you think you'll be able to give meds again?"
    - "How will it feel to look after patients again?"
    - "Are you nervous about your next med pass?"
  leads: true
  wary:
    - "*She lines up an edge.* I'm on the schedule for Tuesday. That's all I can say for certain about Tuesday."
    - "I can picture the parking garage. After that it goes blank."
  warm:
    - "I'm not at all settled about it. I've never had to think about coming in before. I just came."

- id: kindness_feel_about_return_told
  needs: careful_letter
  heard:
    - "How do you feel about coming back to work?"
    - "What scares you most about coming back?"
    - "Are you worried about your next shift?"
    - "will you be ok to work tuesday"
    - "It must be hard to imagine doing another shift."
    - "Do you feel ready to come back?"
    - "Do you think you'll be able to give meds again?"
    - "How will it feel to look after patients again?"
    - "Are you nervous about your next med pass?"
  leads: true
  wary:
    - "Frightened enough to write two sentences. Somebody would hold out a hand for their pills, and I'd have to put them in it."
  warm:
    - "*She turns her badge over.* I want to, and I'm terrified. The letter only covers the second half."

# Sympathy
- id: kindness_so_sorry
  heard:
    - "I'm so sorry this happened."
    - "Oh, Priya. I'm so sorry."
    - "I'm sorry you're going through this."
    - "im really sorry that sucks"
    - "My heart goes out to you."
    - "I heard, and I'm so sorry."
    - "Sorry to hear that."
    - "im so sorry priya"
    - "I feel so bad for you."
    - "I am very sorry for your situation."
    - "You poor thing."
  leads: true
  wary:
    - "*She nods, not quite steadily.* Thank you. So am I."
    - "Thank you. It's been a wretched few hours."
  warm:
    - "*She presses her lips together.* Thank you. That's about all there is to say, isn't it."
  withdrawn:
    - "Yes. Thank you."

- id: kindness_understand
  heard:
    - "I understand."
    - "I hear you."
    - "That makes sense."
    - "i get it"
    - "I see what you mean."
    - "I get that."
    - "yeah that makes sense"
    - "I understand how you feel."
  leads: true
  wary:
    - "*She glances up.* Good. I wasn't sure it was coming out in English."
    - "Well, that's one of us. Thank you for following."
  warm:
    - "*She nods.* Thank you. I hadn't counted on anybody following all that."
  withdrawn:
    - "Perhaps you do."

- id: kindness_awful_night
  heard:
    - "What an awful night you've had."
    - "That sounds like a really rough night."
    - "What a horrible shift."
    - "sounds like the shift from hell"
    - "You've had a terrible few hours."
    - "That's a brutal way to end four nights."
    - "rough one huh"
    - "What a night."
    - "Sounds like you've had a hell of a night."
  leads: true
  wary:
    - "It's the worst one I've had. And it started so nicely, too."
    - "*She breathes out.* It was awful. Thank you. People keep calling it eventful."
  warm:
    - "*She nods, slowly for her.* It was horrible. It's good to just have that said."
  withdrawn:
    - "It wasn't good."

- id: kindness_terrifying
  heard:
    - "That sounds terrifying."
    - "You must have been so scared."
    - "What a frightening thing to go through."
    - "that mustve been scary as hell"
    - "That's every nurse's nightmare."
    - "No wonder you're shaken."
    - "That must have been a horrible moment."
    - "Your heart must have stopped when you realized."
    - "Oh Priya, how frightening for you."
    - "Did you panic?"
    - "Were you scared when it happened?"
  leads: true
  wary:
    - "*She swallows.* I didn't know I could be that frightened and still walk."
    - "It scared me badly. My knees are only hearing about it now."
  warm:
    - "I'm still scared. Nobody's come around to say that I can stop."
  withdrawn:
    - "It was frightening."

- id: kindness_a_lot
  heard:
    - "That's a lot to carry."
    - "That sounds really hard."
    - "This must be so overwhelming."
    - "thats heavy"
    - "That's a painful thing to be sitting with."
    - "You've got so much on your shoulders right now."
    - "That must be very difficult for you."
    - "You've been through so much tonight."
    - "That's really tough."
    - "You have a lot on your mind."
    - "that sucks"
    - "That's so sad."
    - "That's heartbreaking."
    - "that sounds awful"
    - "That must hurt so much."
    - "That sounds so hard, Priya."
    - "That must feel horrible."
    - "That must make it even harder."
  leads: true
  wary:
    - "It is quite a lot. I keep trying to get it into a list."
    - "*She nods.* It's heavy, and it has no handles."
  warm:
    - "*She sags a little.* It's too much, actually. I don't think I've admitted that about anything before."
    - "It's hard. It's a bit less so with somebody else looking at it."
  withdrawn:
    - "It's plenty."

- id: kindness_exhausted
  heard:
    - "You must be exhausted."
    - "You look worn out."
    - "Four nights in a row and then this."
    - "you must be running on fumes"
    - "That's so much to face on no sleep."
    - "You sound completely drained."
    - "Are you tired?"
    - "You look exhausted."
    - "you must be wiped"
    - "Aren't you sleepy?"
    - "How are you still awake?"
    - "How tired are you?"
    - "You look like you've been through the wars."
    - "you look like you havent slept in days"
  leads: true
  wary:
    - "I went through tired at about four and came out the other side. It's very bright here."
    - "*She blinks hard.* I'm wrecked. It makes me faster, which nobody enjoys."
    - "*She widens her eyes to keep them open.* Exhausted. It just hasn't reached my hands."
  warm:
    - "*She rests her forehead on her hand.* My teeth are tired. I didn't know they could be."
  withdrawn:
    - "It's four nights. I'm tired."

- id: kindness_guilt
  heard:
    - "It sounds like you're blaming yourself."
    - "You must feel so guilty."
    - "You feel responsible for what happened to him."
    - "sounds like you feel awful about it"
    - "This is really eating at you."
    - "You're being very hard on yourself."
    - "Do you blame yourself?"
    - "do you feel guilty"
    - "You're carrying a lot of guilt."
    - "You feel like it's all on you."
    - "You feel like you hurt someone who was counting on you."
    - "Do you feel like you let everyone down?"
    - "It sounds like you feel you let him down."
  leads: true
  wary:
    - "I feel terrible, and I've checked, and it's the correct amount."
    - "*She nods once.* He was mine to look after. I can't find a way around that, and I don't want one."
  warm:
    - "It's like a stone in both shoes, and I don't feel I should take them out."
  withdrawn:
    - "I feel what you'd think."

- id: kindness_serious
  heard:
    - "It was serious, and I won't pretend it wasn't."
    - "I'm not going to tell you it's fine."
    - "Stable doesn't make it okay."
    - "yeah its a big deal"
    - "Someone got hurt, and that matters."
    - "I won't try to talk you out of feeling bad."
    - "You don't want to be let off the hook."
    - "He's stable, but I know that doesn't fix it."
    - "You need people to take it as seriously as you do."
    - "It's a terrible thing to know you hurt someone you meant to help."
    - "i wont sugarcoat it"
    - "I'm not going to pretend it's nothing."
    - "I'm not going to try to fix it."
    - "I won't try to cheer you up."
    - "This is a real and serious thing."
  leads: true
  wary:
    - "*She looks up, and stays looking.* Thank you. It was serious. I've been the only one saying so."
    - "Good. Thank you. Now I can stop arguing for the prosecution."
  warm:
    - "*Her whole back loosens.* Thank you. It's peculiar how comforting that is."
  withdrawn:
    - "Yes. It was serious."

- id: kindness_makes_sense
  heard:
    - "It makes sense that you're upset."
    - "Anyone would be shaken after that."
    - "Of course this hurts."
    - "its totally understandable to feel like that"
    - "You have every right to feel this way."
    - "It's okay to not be okay."
    - "I'd feel the same in your place."
    - "You don't have to be fine."
    - "Your feelings are valid."
    - "It's normal to feel this way after something like that."
    - "You're allowed to be upset."
    - "I can understand why you feel like that."
  leads: true
  wary:
    - "Within normal limits, then. That's something."
    - "*She considers it.* I suppose it would be stranger if I were out there eating a bagel."
  warm:
    - "*She nods.* Thank you. I'd been feeling bad about feeling bad, on top of the original."
  withdrawn:
    - "I suppose it's to be expected."

- id: kindness_worried_for_him
  heard:
    - "You must be so worried about him."
    - "It sounds like you can't stop thinking about your patient."
    - "Your mind is upstairs with him."
    - "youre scared for him"
    - "It must be hard not knowing how he's doing."
    - "It's him you're thinking about, more than yourself."
    - "Do you think about him a lot?"
    - "You're worried he won't be the same."
    - "Are you worried about him?"
    - "You just want him to be okay."
  leads: true
  wary:
    - "*Her eyes go to the ceiling.* I'm worried sick. I'm used to being able to go and look."
    - "I think about him constantly. Somebody else has him now, and I don't even know their name."
  warm:
    - "Most of me is on the seventh floor. This is just the part that has a meeting."
  withdrawn:
    - "Of course I'm thinking about him."

- id: kindness_hope_he_recovers
  heard:
    - "I hope he pulls through."
    - "I'm glad he's stable."
    - "I really hope he's okay."
    - "fingers crossed for him"
    - "I'll be thinking of you both."
    - "I'll keep him in my prayers."
  leads: true
  wary:
    - "Thank you for including him. People tend to skip straight to me."
    - "*She nods quickly.* Thank you. I'm taking all contributions."
  warm:
    - "*She knocks once on the table.* Thank you. I want to see him leave here in his own clothes."
  withdrawn:
    - "Thank you. For him."

- id: kindness_good_hands
  heard:
    - "He's in good hands now."
    - "The ICU team will take good care of him."
    - "He's getting the care he needs."
    - "theyre really good up there"
    - "He's being watched closely."
    - "He's in the best place he could be."
  leads: true
  wary:
    - "They're excellent up there. I'd have said he was in good hands down here, too."
    - "*She nods.* He's where he should be. I just wish he didn't need to be."
  warm:
    - "He is. I know two of them, and they're terrifying. It's a comfort."
  withdrawn:
    - "Better hands than mine."

- id: kindness_bless
  heard:
    - "God bless you."
    - "I'll pray for you."
    - "Can I pray with you?"
    - "sending you love and prayers"
    - "May God give you strength."
    - "You'll be in my thoughts."
  wary:
    - "Thank you. Do it quietly, and put him first, if there's an order."
    - "*She dips her head.* I'm only Christmas and Easter, but I won't turn it down."
  warm:
    - "Thank you. That's what the aunties would say, and this morning I don't mind it a bit."
  withdrawn:
    - "Save it for him, please."

- id: kindness_good_luck
  heard:
    - "Good luck with the meeting."
    - "I hope it goes well with Denise."
    - "good luck on monday"
    - "I hope the review goes okay."
    - "Best of luck, Priya."
    - "I'll be rooting for you."
    - "I hope things work out for you."
  wary:
    - "Thank you. I'll settle for getting through it in complete sentences."
    - "*She straightens her badge.* Thanks. I don't need it to go well, only accurately."
  warm:
    - "Thank you. I'll take that in with me."
  withdrawn:
    - "We'll see how it goes."

- id: kindness_wish_rest
  heard:
    - "I hope you get some rest today."
    - "Try and sleep when you get home, if you can."
    - "hope you can get some sleep"
    - "I hope tomorrow is a better day."
    - "I hope the weekend is gentle on you."
    - "I hope you feel better soon."
  wary:
    - "Thank you. I'll lie down and give it every opportunity."
    - "*She nods.* So do I. It wouldn't take much to improve on this."
  warm:
    - "Thank you. I'll think of that when I'm looking at the ceiling."
  withdrawn:
    - "I hope so too."

- id: kindness_takes_time
  heard:
    - "It will take time."
    - "This is going to hurt for a while."
    - "You won't get over this overnight, and that's okay."
    - "it might take a while to feel normal again"
    - "Nobody expects you to bounce right back."
    - "Healing from something like this is slow."
  leads: true
  wary:
    - "I expect so. I'd be a bit worried about me if it were quick."
    - "*She nods.* A while. I'd like a figure, but I appreciate not being told Tuesday."
  warm:
    - "That's oddly restful. I'd thought I was already behind."
  withdrawn:
    - "I'm sure it will."

- id: kindness_get_through
  heard:
    - "You'll get through this."
    - "I know you can get through it."
    - "You're going to come out the other side of this."
    - "things will get better eventually"
    - "This feeling won't last forever."
    - "You're stronger than you think."
  wary:
    - "I probably will. It's whether he does that I'm stuck on."
    - "*She tips her head.* People do, I'm told. I can't see the far end from here."
  warm:
    - "I'd like to borrow your confidence until mine's back."
  withdrawn:
    - "I expect I'll have to."

- id: kindness_there_there
  heard:
    - "There, there."
    - "It's all right, dear."
    - "its okay"
    - "Shh, it's okay."
    - "Oh, honey."
    - "Oh, sweetheart."
    - "aww"
  wary:
    - "*She shakes her head.* It's not all right, quite. But I know what you mean by it."
    - "*She blinks fast.* Careful. I'm only built for brisk this morning."
  warm:
    - "*Her chin wobbles.* Oh, don't. Well, do, a bit."
  withdrawn:
    - "Please don't soothe me."

- id: kindness_nod
  heard:
    - "*nods*"
    - "*nods slowly*"
    - "mhm"
    - "*listens*"
    - "*smiles gently*"
    - "*waits*"
    - "mm-hmm"
  wary:
    - "*She nods back, and moves a packet.*"
    - "*She looks up, sees that nothing is required, and breathes.*"
  warm:
    - "*She holds the look for a moment.* Yes. Well."
  withdrawn:
    - "*She keeps her eyes on the table.*"

- id: kindness_lonely
  heard:
    - "That sounds really lonely."
    - "You've been alone with this all night."
    - "It must feel isolating."
    - "sounds like you feel on your own with it"
    - "It's a lonely place to be, even with people around."
    - "It seems like nobody really gets it."
  leads: true
  wary:
    - "I've hardly been left alone for a minute, and I've never been so by myself."
    - "*She nods.* Everybody else had a bad night. I'm the only one who had this one."
  warm:
    - "It was very lonely, until a few minutes ago."

- id: kindness_helpless
  heard:
    - "It sounds like you feel helpless."
    - "It's hard when there's nothing you can do for him."
    - "You feel powerless."
    - "You're used to fixing things, and you can't fix this."
    - "all you can do is wait and thats the worst"
    - "It's out of your hands now, and that's hard."
  leads: true
  wary:
    - "There isn't one useful thing I can do for him. I've been through it twice to be sure."
    - "*She holds up her hands.* Nine years of training, and they're doing sugar."
  warm:
    - "I'm no good at it. I'm the person you call so as not to feel like this."
  withdrawn:
    - "There's nothing I can do."

- id: kindness_cannot_imagine
  heard:
    - "I don't know what to say."
    - "I wish I had the right words."
    - "honestly idk what to say"
    - "I wish I could make it better."
    - "I'm afraid of saying the wrong thing."
    - "there are no words"
    - "I just don't know how to act."
    - "I'm not sure how to help."
    - "I'm no good at this kind of thing."
    - "I wish I could fix it for you."
  leads: true
  wary:
    - "That's all right. The people who knew just what to say were much worse."
    - "*She almost smiles.* That's honest, at least. I haven't got anything either."
  warm:
    - "You don't need to come up with anything. I'd only edit it."
  withdrawn:
    - "There's nothing that needs saying."

- id: kindness_okay_to_cry
  heard:
    - "It's okay to cry."
    - "You don't have to hold it together for me."
    - "You don't have to put on a brave face."
    - "let it out if you need to"
    - "You can fall apart a little in here."
    - "You don't need to be professional right now."
    - "You don't have to joke with me."
    - "You don't need to be strong right now."
    - "You don't have to pretend with me."
  leads: true
  wary:
    - "*She blinks rapidly.* Thank you. I have it penciled in for the car."
    - "If I really let go, I won't be done by a quarter to eight. But thank you."
  warm:
    - "*Her eyes swim.* Don't say that, I'll take you up on it. Thank you."
  withdrawn:
    - "Not in here."

# What she is like
- id: kindness_good_nurse
  heard:
    - "You're a good nurse."
    - "You're one of the best nurses on this ward."
    - "I've always thought you were great at your job."
    - "ur an amazing nurse priya"
    - "Your patients are lucky to have you."
    - "You've helped so many people in nine years."
  leads: true
  wary:
    - "*She winces.* Yesterday I'd have agreed with you, and been insufferable about it. Thank you."
    - "The evidence is mixed at present. But it's kind of you to testify."
  warm:
    - "*She takes a moment.* I've tried to be. I've really never wanted to be anything else as much."
  withdrawn:
    - "Not last night."

- id: kindness_careful
  until: careful_letter
  heard:
    - "You're always so careful."
    - "You hold yourself to a really high standard."
    - "I know how conscientious you are."
    - "youre the most thorough person here"
    - "You take your work so seriously."
    - "This must have shaken your confidence."
  leads: true
  wary:
    - "I've always been particular. I thought that bought you something."
    - "*She gives a tight nod.* I'd never have called it pride, until it went."
  warm:
    - "I do try so hard to get things right. It's embarrassing how hard."

- id: kindness_you_care
  heard:
    - "It hurts this much because you care."
    - "It's clear how much you care about your patients."
    - "The fact that you're this upset shows what kind of person you are."
    - "you obviously care a lot"
    - "You care about the people you look after."
    - "You have a good heart."
    - "You're a good person."
    - "i think you are kind person"
    - "You're such a caring nurse."
  leads: true
  wary:
    - "I do care. I cared at two o'clock, as well. That's what I can't get to add up."
    - "*She looks down.* It's not much use to him just now. But I do care."
  warm:
    - "*She nods, and her mouth wobbles.* I do care. I don't always show my work."
  withdrawn:
    - "Caring wasn't the problem."

- id: kindness_care_about_you
  heard:
    - "I care about you."
    - "You matter too."
    - "We all care about you here."
    - "i hate seeing you hurting like this"
    - "You're important to this team."
    - "I'm asking about you, not the patient."
    - "What happened to you last night matters as well."
  leads: true
  wary:
    - "*She doesn't know where to look.* That's kind. I'd put myself fairly far down the list today."
    - "Thank you. I'm not used to being the one it's pointed at."
  warm:
    - "*She swallows.* I can tell. It's very inconvenient, I'm trying to keep my face dry."
  withdrawn:
    - "That's good of you to say."

- id: kindness_brave
  heard:
    - "I think you're very brave."
    - "I'm proud of you."
    - "That takes real courage."
    - "you are so strong"
    - "I admire how you're facing this."
    - "You're handling this with a lot of honesty."
    - "I really respect you for that."
  leads: true
  wary:
    - "*She frowns.* It doesn't feel like courage. It feels like there was only one door. But thank you."
    - "I'm mostly just sitting here. I'll accept it for the sitting."
  warm:
    - "*She ducks her head.* Thank you. I've felt like such a coward all night, it's interesting to get a second opinion."
  withdrawn:
    - "I don't feel it."

- id: kindness_good_idea
  heard:
    - "I think that's a good idea."
    - "That sounds like a good plan."
    - "That seems like a good first step."
    - "sounds sensible"
    - "That sounds right to me."
    - "Good for you."
  leads: true
  wary:
    - "*She nods.* It's what I've got. It's nice to have it seconded."
    - "Thank you. I'm not trusting my own ideas much, so I'll take the cosignature."
  warm:
    - "Good. It sounded all right to me too, and I wanted a second check."
  withdrawn:
    - "It'll have to do."

- id: kindness_not_defined
  heard:
    - "One mistake doesn't define you."
    - "You're more than one bad night."
    - "This doesn't erase nine years of good work."
    - "making a mistake doesnt make you a bad person"
    - "You can make an error and still be a good nurse."
    - "This isn't the whole of who you are."
    - "Mistakes don't make you a bad nurse."
    - "You're still a good nurse, even after this."
    - "Nine years without harming anyone still counts."
    - "one night doesnt cancel all the good youve done"
  leads: true
  wary:
    - "I know that arithmetically. It's just standing in front of everything else."
    - "*She weighs it.* Maybe not the whole. It's going to be in there, though. It should be."
  warm:
    - "I hope that's so. I'd like to get far enough away to see what size it is."
  withdrawn:
    - "It's what there is today."

- id: kindness_still_trust
  heard:
    - "I don't think any less of you."
    - "I still trust you."
    - "I'd still want you as my nurse."
    - "this doesnt change how i see you"
    - "I'd work a shift with you any day."
    - "I respect you just as much as I did yesterday."
    - "I believe in you."
    - "I have faith in you."
    - "I'd trust you with my own family."
  leads: true
  wary:
    - "*She looks up, searching for the politeness in it.* You appear to mean that. Thank you."
    - "That makes one of us. I'm glad there's one."
  warm:
    - "*She has to stop for a second.* Well. I wasn't going to ask anybody that."
  withdrawn:
    - "That's more than I do."

- id: kindness_not_on_purpose
  heard:
    - "You never meant to hurt him."
    - "I know you didn't do it on purpose."
    - "You were doing your best."
    - "you were only trying to help him"
    - "You came in last night to take care of people."
    - "Nobody thinks you wanted this to happen."
  leads: true
  wary:
    - "I meant nothing but good. It turns out that isn't an ingredient."
    - "*She nods.* I was trying. It would almost be easier if I hadn't been, I'd know what to fix."
  warm:
    - "I'd have done anything not to. Thank you for knowing that."
  withdrawn:
    - "It doesn't matter what I meant."

- id: kindness_not_deserved
  heard:
    - "You didn't deserve this."
    - "It's so unfair that this happened to you."
    - "Nobody should have to go through that."
    - "i hate that this happened to you"
    - "You don't deserve to feel this bad."
    - "I wish this hadn't happened to you."
  leads: true
  wary:
    - "I don't think deserving comes into it. He certainly didn't. But thank you."
    - "*She shakes her head.* I can't get it to feel like something that happened to me. It's kind, though."
  warm:
    - "I wish it hadn't, too. For both of us. I hadn't let myself say the both."
  withdrawn:
    - "He's the one who didn't deserve it."

- id: kindness_need_not_be_perfect
  heard:
    - "You don't have to be perfect."
    - "You put so much pressure on yourself."
    - "It sounds like you expect yourself never to slip."
    - "are you a perfectionist"
    - "Have you always been this hard on yourself?"
    - "You're your own harshest critic."
  leads: true
  wary:
    - "I've always been like this. I once asked to retake a test I'd gotten a ninety-eight on."
    - "In most things, I could let it go. With medication, perfect is just the passing grade."
  warm:
    - "I don't know any other way to do it. It's never been tiring before, because it was working."
  withdrawn:
    - "It's the standard for the job."

- id: kindness_acted_fast
  until: patient_seconds
  heard:
    - "You caught it and got him help."
    - "You acted so quickly."
    - "He got help fast because you noticed."
    - "you handled it really well"
    - "You kept your head when it counted."
    - "Your quick response probably saved him."
    - "You did everything you could once you saw it."
    - "As soon as you realized, you did all the right things."
    - "you noticed and you called for help straight away"
    - "You did all you could for him afterward."
  leads: true
  wary:
    - "*She shifts in her seat.* He did get help. I find that one hard to be complimented on."
    - "I put out a fire that I started. But I'm glad it's out."
  warm:
    - "I know you mean it. I'm just not able to enjoy that part."

- id: kindness_finished_shift
  heard:
    - "You still finished your shift."
    - "You kept looking after your other patients, even after that."
    - "It took a lot to stay and hand over."
    - "cant believe you kept working after that"
    - "You're still here facing it."
    - "You didn't run away from it."
  leads: true
  wary:
    - "Carmen did offer to cover. I couldn't think where else I'd go. But thank you."
    - "*She shrugs.* There were five other people in those beds. None of them had done anything."
  warm:
    - "I did stay. I hadn't counted that as anything. Thank you."

- id: kindness_thanks_for_telling
  heard:
    - "Thank you for telling me."
    - "Thanks for trusting me with that."
    - "It took guts to say that out loud."
    - "im glad you told me"
    - "That can't have been easy to share."
    - "I appreciate you being so honest with me."
    - "Thanks for talking with me."
    - "Thank you for sharing that."
    - "thanks for opening up"
    - "I'm so glad you told me that, Priya."
    - "Thank you for being honest with me."
  leads: true
  wary:
    - "*She looks faintly alarmed at herself.* I wasn't planning to. It got out on its own."
    - "Well. Thank you for not writing it down."
  warm:
    - "It's easier than I expected, with you. I'm usually the one holding the clipboard."

- id: kindness_staffing
  heard:
    - "You had six patients on your fourth night."
    - "The ward was stretched so thin last night."
    - "Errors are hardly ever down to just one person."
    - "we were so short staffed"
    - "You were carrying a heavy load."
    - "The system plays a part in these things too."
  wary:
    - "The conditions are in the report, and they can weigh them. I'm not going to be the one who brings them up."
    - "*She shakes her head.* That may be a factor. I've had heavier nights and hurt nobody."
  warm:
    - "I'd say so myself, about anyone else. I want to hold my own part first, before it gets divided up."

# Company and room
- id: kindness_may_i_sit
  heard:
    - "Mind if I sit with you?"
    - "Can I sit down?"
    - "Would you like some company?"
    - "is this seat taken"
    - "Is it okay if I stay for a bit?"
    - "Can I join you?"
    - "Do you want to sit together for a while?"
    - "Do you want me to stay?"
    - "can i hang out here with you"
    - "May I keep you company?"
  leads: true
  wary:
    - "*She hooks a chair out with her foot.* Be my guest. Don't touch the pink ones, they're done."
    - "You're welcome to a chair. Thank you for asking, nobody else has."
  warm:
    - "I'd like the company. I'd have been too proud to bring it up."
  withdrawn:
    - "It's not my room."

- id: kindness_stay_until
  heard:
    - "I'll stay until Denise comes, if you'd like."
    - "I can just sit with you for a bit."
    - "I'm not going anywhere."
    - "i can keep you company while you wait"
    - "I'll wait here with you."
    - "I've got nowhere else I need to be."
    - "I'll just be here."
    - "I'm right here with you."
    - "im here"
    - "I'll sit with you."
    - "Let's just sit here together."
    - "*sits down next to her*"
    - "I have to go soon, but I can stay five minutes."
    - "I've got ten minutes before I start, and they're yours."
    - "You look like you could use some company."
    - "you look like you need a friend"
    - "I'm here with you, Priya."
    - "*sits quietly beside her*"
    - "I'll just drink my coffee here with you."
  leads: true
  wary:
    - "*She checks the clock.* It's only until a quarter to. All right. Thank you."
    - "I'd tell you there's no need, but I notice I'm not telling you."
  warm:
    - "Stay, please. I'm very bad at waiting, and it's better with a witness."
  withdrawn:
    - "If you want to."

- id: kindness_listening
  heard:
    - "I'm here if you want to talk."
    - "I'm listening."
    - "I'm happy to just listen."
    - "im all ears"
    - "You can tell me anything you like."
    - "Say whatever you need to, I've got time."
    - "You can always talk to me."
    - "If you need to vent, I'm here."
    - "you can talk to me if u want"
    - "I'd like to hear about it, if you feel like sharing."
  leads: true
  wary:
    - "*She eyes the offer.* That's rash. I talk very fast."
    - "Thank you. It may not come out in order."
  warm:
    - "Thank you. I keep saying more than I've prepared."
  withdrawn:
    - "I'll bear it in mind, if I think of anything to say."

- id: kindness_not_alone
  heard:
    - "You're not alone in this."
    - "I've got your back."
    - "I'm on your side."
    - "were all behind you"
    - "You don't have to go through this by yourself."
    - "I'm here for you, whatever happens."
    - "We'll get through this together."
    - "You have people who support you."
    - "The whole team is here for you."
    - "im here for you"
  leads: true
  wary:
    - "Thank you. There's only one name on the form, so it's easy to lose sight of."
    - "*She nods at the table.* That's good of you. I don't know yet what I'd do with help, but it's good of you."
  warm:
    - "*She breathes in shakily.* Thank you. I think I'm going to need that, next week."
  withdrawn:
    - "So people keep telling me. Thank you."

- id: kindness_no_need_to_talk
  heard:
    - "We don't have to talk about it."
    - "You don't owe me any explanation."
    - "I'm not here to ask what happened."
    - "we can just sit quietly if you want"
    - "I won't make you go through it again."
    - "Talk or don't, it's up to you."
  leads: true
  wary:
    - "*Her hands ease off.* Thank you. You're the first person since two who hasn't needed a timeline."
    - "Good. Thank you. I'll probably talk anyway, but it's nice that it's voluntary."
  warm:
    - "Thank you. It's much easier to say things when nobody's collecting them."
  withdrawn:
    - "Good. Thank you."

- id: kindness_no_judgment
  heard:
    - "I'm not here to judge you."
    - "No judgment from me."
    - "I'm not blaming you."
    - "im not gonna lecture you"
    - "You won't get any criticism from me."
    - "I didn't come in here to point fingers."
  leads: true
  wary:
    - "Thank you. The position's been filled internally."
    - "*She looks up, and some of the starch goes.* All right. I'll stand down a bit, then."
  warm:
    - "I know. I've been watching for it, and I'm very thorough."
  withdrawn:
    - "We'll see."

- id: kindness_confidence
  until: patient_seconds
  heard:
    - "I won't tell anyone."
    - "This stays between us."
    - "im not gonna repeat any of this"
    - "Whatever you say in here is private."
    - "I'm not here to gossip."
    - "You can trust me."
    - "This is a safe space."
  leads: true
  wary:
    - "Thank you. The error's public property, but I'd like to keep the rest."
    - "*She nods.* I appreciate that. There's enough of me going around the ward already."
  warm:
    - "I'd assumed so, which isn't like me. Thank you."
  withdrawn:
    - "I'd hope so."

- id: kindness_wrong_thing
  heard:
    - "Sorry if I said the wrong thing."
    - "I hope I didn't upset you."
    - "Did I say something wrong?"
    - "sorry im not good at this"
    - "I didn't mean to pry."
    - "Sorry, that came out badly."
    - "I didn't mean it like that."
    - "Can we start over?"
    - "Let me try that again."
    - "Are you mad at me?"
    - "did i offend you"
    - "Sorry, I don't mean to keep asking questions."
    - "I'm sorry if I'm being nosy."
  wary:
    - "It's all right. There isn't a right thing, I've looked."
    - "*She shakes her head.* Everything lands on a bruise this morning. We can carry on."
  warm:
    - "Don't worry. You're still here, and that covers a lot."
  withdrawn:
    - "All right. Let's start from here."

- id: kindness_take_time
  heard:
    - "Take your time."
    - "There's no rush."
    - "Go at your own pace."
    - "no hurry"
    - "Take all the time you need."
    - "Whenever you're ready."
    - "It's okay, take a second."
    - "no pressure"
    - "Take a moment if you need one."
    - "Take all the time you want, Priya."
  leads: true
  wary:
    - "*She makes herself put a packet down slowly.* I'll try. I don't have a lower gear installed."
    - "Thank you. Everything since two has been stat."
  warm:
    - "*She sits for a breath or two.* Thank you. I'd forgotten it came in that speed."
  withdrawn:
    - "I have until a quarter to eight."

- id: kindness_breathe
  heard:
    - "Let's take a deep breath together."
    - "Breathe with me, in and out."
    - "Do you want to try a slow breath?"
    - "just breathe, nice and slow"
    - "Can you take a breath for me?"
    - "Would some deep breathing help?"
    - "In for four, and out for six."
  leads: true
  wary:
    - "*She breathes in, holds it, and lets it go.* I've talked hundreds of people through that. It's harder from this side."
    - "*She takes one, grudgingly, and then a better one.* All right. There was more room in there than I thought."
    - "*She follows along, a little ahead of the count.* Slower. Yes. I'm trying."
  warm:
    - "*She shuts her eyes and breathes until her shoulders drop.* Thank you. I'd been using only the top inch."
  withdrawn:
    - "*She takes a single breath.* There."

- id: kindness_senses
  heard:
    - "Can you name five things you can see?"
    - "Tell me what you can see in the room."
    - "Can you feel your feet on the floor?"
    - "Do you know where you are right now?"
    - "what can you hear right now"
    - "Notice the chair underneath you."
    - "Look around and tell me three things."
  leads: true
  wary:
    - "*She looks about.* Break room. Table, mug, clock, you. Feet on the floor, chair under me, refrigerator humming. All right."
    - "*She presses her clogs down.* Floor, cold. Chair, hard. Five West, Friday. I'm in the room."
  warm:
    - "*She takes it slowly.* Window. Sun on the garage. My own feet, which hurt. *She breathes out.* That's better."
  withdrawn:
    - "The break room. I know where I am."

- id: kindness_safe_here
  heard:
    - "You're safe here."
    - "You're safe, you're in the break room with me."
    - "It's over now. The night is over."
    - "youre okay, youre here with me"
    - "Nothing is happening right now."
    - "You're off duty, and nobody needs anything from you."
  leads: true
  wary:
    - "*She looks at the walls, checking.* Break room. Nobody's ringing for me. All right."
    - "*She lets some air out.* It's morning. I keep having to be told."
  warm:
    - "*Her grip on the table eases.* Here, with you, and it's over. Thank you."
  withdrawn:
    - "I know. It's only the break room."

- id: kindness_nothing_to_decide
  heard:
    - "You don't have to figure it all out today."
    - "You don't have to decide anything this morning."
    - "There's nothing you have to do this minute."
    - "one thing at a time"
    - "Everything else can wait until you've slept."
    - "All you have to do right now is sit here."
    - "Do whatever feels right to you."
    - "It's your call, and it can wait."
  leads: true
  wary:
    - "*She frowns, checking.* That's technically true. I'd been trying to get through next week by eight."
    - "Denise, then home. I suppose that is the whole list."
  warm:
    - "Thank you. I can probably do this minute. It's the other ones that were crowding in."

- id: kindness_rather_alone
  heard:
    - "Would you rather be alone?"
    - "Do you want me to leave?"
    - "I can give you some space if you'd prefer."
    - "want me to go"
    - "Am I bothering you?"
    - "Should I leave you in peace?"
    - "Feel free to tell me to go away."
    - "Just say if you want me to leave."
    - "do you need some space"
    - "Do you want some time to yourself?"
  leads: true
  wary:
    - "*She thinks about it honestly.* You can stay. I've tried alone, and I didn't care for the company."
    - "Stay, if you have a minute. I know I don't look like somebody who wants that."
  warm:
    - "*Quickly.* Don't go. I mean, finish whatever you came in for. Slowly."
  withdrawn:
    - "Stay or go. Just no more remarks."

- id: kindness_distraction
  heard:
    - "Would you like to talk about something else?"
    - "Do you want a distraction?"
    - "We can talk about anything but work, if that helps."
    - "want me to take your mind off it"
    - "Would it help to change the subject?"
    - "Shall we talk about something normal for a minute?"
  wary:
    - "You can try. I have a rabbit and strong views on geography. I may wander back."
    - "*She nods.* A minute of something else would be fine. I can't promise to stay on it."
  warm:
    - "I'd like that, for a minute. Ask me something with no consequences."
  withdrawn:
    - "I'm not much for conversation."

- id: kindness_something_good
  heard:
    - "What's something good that happened this week?"
    - "Tell me about a good day you've had here."
    - "whats your best memory as a nurse"
    - "What makes you happy?"
    - "Is there a patient you're proud of helping?"
    - "What's something that made you smile lately?"
  wary:
    - "*She has to dig.* A woman I'd had for three weeks went home on Tuesday, in a yellow raincoat. I stayed late to see it."
    - "The rabbit fell asleep in my laundry on Sunday. That's the most recent thing I can vouch for."
  warm:
    - "A man came back once, a year later, just to show us he could do the stairs. He did all five floors. *She blinks.* I like that one."
  withdrawn:
    - "I can't think of one now."

# Offers
- id: kindness_anything_i_can_do
  heard:
    - "Is there anything I can do?"
    - "How can I help?"
    - "Let me know if you need anything."
    - "anything i can do for you"
    - "How can I best support you right now?"
    - "If there's anything at all I can do, just say."
    - "I just want to help."
    - "I'd like to support you however I can."
    - "do you need anything from me"
    - "Tell me what I can do."
    - "Do you need me to do anything before you go?"
    - "Can I help in any way?"
    - "How can we support you as a team?"
    - "What do you need from us?"
  leads: true
  wary:
    - "*She looks around for a task to give.* There's nothing to do, that's the horror of it. You could stay a minute."
    - "Nothing comes to mind, thank you. I'm usually the one with the list."
  warm:
    - "Company's about all I can use, and I seem to have some. Thank you."
  withdrawn:
    - "Nothing, thank you."

- id: kindness_come_in_with
  heard:
    - "Want me to come in with you?"
    - "Would you like me to be there when you talk to Denise?"
    - "I could sit in on the meeting with you."
    - "i can go with you to see denise"
    - "Do you want some backup in her office?"
    - "Can I walk you to the meeting?"
  wary:
    - "Thank you, but I'd rather do Denise alone. If there's a friendly face there, I'll go to pieces."
    - "*She shakes her head.* It's only a short one, and I want to walk in by myself. It's a good offer."
  warm:
    - "I'll go in alone. But I'll be in there knowing somebody offered, which is different."
  withdrawn:
    - "I'll go by myself."

- id: kindness_wait_after
  heard:
    - "Do you want me to wait for you after the meeting?"
    - "I can be here when you come out."
    - "Can I walk you to the car afterward?"
    - "want me to wait with you until your ride comes"
    - "Shall I meet you after you've seen Denise?"
    - "I could walk you out when you're done."
  wary:
    - "That's kind. Bea will be at the door by then, so I'll go straight down. I may not have a face left."
    - "*She considers it.* Don't wait on purpose. If you happened to be near the elevators at ten past, I wouldn't object."
  warm:
    - "I'd like that. Just to the elevator. You needn't ask how it went."
  withdrawn:
    - "There's no need to wait."

- id: kindness_nearly_time
  heard:
    - "Denise should be here in a few minutes."
    - "It's almost a quarter to eight."
    - "not long now"
    - "She'll be here soon."
    - "It's nearly time for your meeting."
    - "Only a few more minutes to wait."
  wary:
    - "*She checks her watch.* I know. I can feel it coming up the hall."
    - "And she'll be on the dot. I both want it and don't."
  warm:
    - "I know. I'd been wishing it would hurry, and now I'm not."
  withdrawn:
    - "I'm watching the clock."

- id: kindness_review_help
  heard:
    - "Do you want someone with you on Monday?"
    - "I could come to the review with you."
    - "I can help you prepare for Monday if you like."
    - "want me to help you find the union rep"
    - "Would it help to go over things before the review?"
    - "I could wait outside during the review."
  wary:
    - "Thank you. I'm allowed a union rep, and I think that's the proper person. I can't look at Monday yet."
    - "*She considers.* Ask me nearer the time. I'd like one day of not rehearsing it."
  warm:
    - "That's kind. The rep can do the official part. I might like a person in the cafeteria afterward."

- id: kindness_speak_up
  heard:
    - "Do you want me to put in a good word with Denise?"
    - "I'd be glad to vouch for you."
    - "I can tell them what a good nurse you are."
    - "want me to talk to denise for you"
    - "I could write you a character reference."
    - "I'll stand up for you if anyone says anything."
  wary:
    - "Thank you, but no speeches on my behalf. I'd like the facts to go in unaccompanied."
    - "*She looks touched, and cross about it.* Don't campaign. If anybody asks, just say what's true."
  warm:
    - "You don't need to defend me. It means a good deal that you would."

- id: kindness_tell_others
  heard:
    - "Is there anything you want me to tell the others?"
    - "What should I say if people ask?"
    - "want me to tell everyone to back off"
    - "Should I ask the team to give you some space?"
    - "Do you want me to pass anything on to the day shift?"
    - "What do you want people on the ward to know?"
  wary:
    - "If they ask, I reported it and I've gone home. They needn't do anything about me."
    - "*She thinks.* No announcements, thank you. It would only make it a longer story."
  warm:
    - "Tell them I'm upright and still difficult. They'll find that reassuring."
  withdrawn:
    - "Don't tell them anything."

- id: kindness_ride
  heard:
    - "Can I drive you home?"
    - "Do you want a ride?"
    - "I could give you a lift after your meeting."
    - "want me to get you an uber"
    - "Let me call you a cab."
    - "I'm happy to take you home so you don't have to drive."
  wary:
    - "Thank you, it's arranged. My roommate's coming at a quarter past eight. Carmen has grounded my car."
    - "*She shakes her head.* I have a ride. Bea, my roommate. It was a sensible thing to think of."
  warm:
    - "That's kind. Bea's picking me up. She drives like a hearse, and today I'll be glad of it."
  withdrawn:
    - "I have a ride."

- id: kindness_fresh_drink
  heard:
    - "Can I make you a fresh cup of tea?"
    - "Do you want some coffee?"
    - "Let me warm that tea up for you."
    - "want some water"
    - "Can I get you something to drink?"
    - "Your tea's gone cold, shall I get you another?"
  wary:
    - "*She puts a hand over the mug.* Nothing for now, thank you. I'd only let that one sit, too."
    - "Thank you, I'll stay with this. It's more for holding."
  warm:
    - "That's kind. Not yet. I'll heat this up when I think I can swallow."
  withdrawn:
    - "I have tea."

- id: kindness_get_anything
  heard:
    - "Can I get you anything?"
    - "You want I bring you something?"
    - "Is there anything I can fetch for you?"
    - "need me to grab you anything"
    - "Can I bring you something?"
    - "Do you need anything from your locker?"
  wary:
    - "Nothing, thank you. I have a tea I'm not drinking, so I'm fully equipped."
    - "*She looks over the table.* I can't think of a thing. It's good of you."
  warm:
    - "No need to fetch anything. I'd rather you stayed put."
  withdrawn:
    - "I have what I need."

- id: kindness_walk
  heard:
    - "Do you want to get some air?"
    - "Want to go for a quick walk?"
    - "Shall we step outside for a minute?"
    - "wanna get out of this room"
    - "Would you like to go somewhere quieter?"
    - "We could take a walk if you'd like."
    - "Do you want to go somewhere more private?"
  wary:
    - "I'd better stay where Denise left me. And there's a whole ward between here and the air."
    - "*She looks at the door.* Thank you, but I'd have to walk past the desk. I'll stay put."
  warm:
    - "I'd love some air, and I don't trust my legs. Here is all right, with company."
  withdrawn:
    - "I'm staying here."

- id: kindness_door
  heard:
    - "Should I close the door?"
    - "Do you want the door shut?"
    - "Want me to keep people out of here?"
    - "shall i turn the lights down"
    - "I can make sure nobody bothers you."
    - "Would you like some privacy from the others?"
  wary:
    - "The room's all right as it is, thank you. If anybody comes in with a casserole face, you could head them off."
    - "*She glances over.* Leave everything, thanks. I want to hear Denise coming."
  warm:
    - "It's fine like this. But I like having somebody on the door."
  withdrawn:
    - "Leave it as it is."

- id: kindness_lie_down
  heard:
    - "Do you want to lie down for a bit?"
    - "Would you like to close your eyes until Denise comes?"
    - "want to take a quick nap"
    - "You could put your feet up, I'll watch the clock."
    - "Do you want to rest for a few minutes?"
    - "I can wake you when she gets here."
  wary:
    - "If I go horizontal now, Denise will have to hold the meeting on the floor. Thank you, though."
    - "*She shakes her head.* It's worse with my eyes shut. I'll stay upright."
  warm:
    - "That's tempting. I'll save it for a real bed, and lean on the table meanwhile."
  withdrawn:
    - "I'll stay sitting."

- id: kindness_blanket
  heard:
    - "Do you want a blanket?"
    - "Would you like my jacket?"
    - "can i get you a warm blanket"
    - "Here, take my sweater."
    - "Shall I pass you your coat?"
    - "Let me get you something warm to put on."
  wary:
    - "Thank you, no. If I get warm I'll get soft, and I have a meeting."
    - "*She rubs her arms.* My coat's right there, if it comes to that. It's kind of you."
  warm:
    - "I've tucked in half of Pittsburgh, and nobody's ever offered. I'm all right, but thank you."
  withdrawn:
    - "I'm warm enough."

- id: kindness_food
  heard:
    - "Can I get you something to eat?"
    - "Want me to grab you some breakfast?"
    - "I have a granola bar if you want it."
    - "want anything from the vending machine"
    - "I could run down to the cafeteria for you."
    - "Would you like half my sandwich?"
    - "Do you want some chocolate?"
    - "Would you like a cookie?"
    - "want a snack"
    - "I brought donuts, would you like one?"
    - "Please have something to eat."
    - "There's an apple in my bag, if you'd like it."
  wary:
    - "*She turns slightly green.* Thank you, I couldn't. My stomach's closed until further notice."
    - "Not just now. I had crackers at midnight, and they're still under review."
  warm:
    - "You're good to think of it. I'll eat at home. Bea will stand over me."
  withdrawn:
    - "I'm not hungry."

- id: kindness_tissue
  heard:
    - "Do you want a tissue?"
    - "Here, have a tissue."
    - "*passes her the tissues*"
    - "need a kleenex"
    - "Can I get you a napkin for your eyes?"
    - "There are tissues here if you want them."
  wary:
    - "*She takes one and folds it in quarters.* Thank you. Strictly as a precaution."
    - "Thank you. I've been handing these out for years, and I never knew they were so scratchy."
  warm:
    - "*She takes two.* Thank you. I can't meet Denise with a wet face."

- id: kindness_hug_offered
  heard:
    - "Would you like a hug?"
    - "Can I give you a hug?"
    - "do you need a hug"
    - "Is it okay if I hug you?"
    - "I've got a hug here if you want one."
    - "Would it help if I held your hand?"
  wary:
    - "*She shakes her head quickly.* Better not. I'm holding together by surface tension. Thank you for asking first."
    - "Not before Denise. It would work, that's the problem."
  warm:
    - "*She holds out one hand across the table.* I can manage this much. Briefly. Thank you."
  withdrawn:
    - "No, thank you."

- id: kindness_touch
  quality: [hit, neutral, miss]
  heard:
    - "*hugs her*"
    - "*puts a hand on her shoulder*"
    - "*squeezes her hand*"
    - "I put my arm around her."
    - "*pats her on the back*"
    - "Come here, you need a hug."
  wary:
    - "*She goes rigid, and eases away.* I know that's kindly meant. I need some notice today."
    - "*She leans out of range.* Not just now, please. I'll spill."
  warm:
    - "*She allows it for a moment, then sits up.* All right. That's all I can take and still be presentable."
  withdrawn:
    - "*She pulls away.* Please don't."

- id: kindness_cover_shift
  heard:
    - "Do you want me to cover your next shift?"
    - "I could take Tuesday for you."
    - "I can swap shifts with you if you need time off."
    - "want me to find someone to cover for you"
    - "Is there any work I can take off your plate?"
    - "I can finish up anything you've got left on the floor."
  wary:
    - "Thank you. Everything's handed over, and I'd like to leave the schedule alone until after Monday."
    - "*She shakes her head.* Nothing needs covering yet. If I start giving things away, I may not stop."
  warm:
    - "That's a real offer, and I know what it costs. Leave it for now. I may come back to you."

- id: kindness_call_upstairs
  heard:
    - "Do you want me to call the ICU for an update?"
    - "I could find out how he's doing."
    - "I can let you know if there's any news about him."
    - "want me to check on him for you"
    - "Shall I ask Carmen if she's heard anything?"
    - "I'll text you if I hear how he is."
  wary:
    - "*She is visibly tempted.* Better not, it has to go through the proper people. I'll ask Denise what I'm allowed to know."
    - "Thank you. I want that too much to trust it. Denise will say if anything changes."
  warm:
    - "I'd love that, and we shouldn't. He isn't ours now. I'll ask Denise if somebody can call me."

- id: kindness_check_in_later
  heard:
    - "Can I text you later to see how you are?"
    - "You can call me any time this weekend."
    - "Here's my number if you want to talk."
    - "ill check in on you tomorrow if thats ok"
    - "Would you like to get coffee sometime next week?"
    - "Would it be all right if I checked on you?"
    - "Is it okay if I check in with you on Tuesday?"
    - "Can I message you after the review?"
    - "can i have your number so i can check on you"
  wary:
    - "*She hesitates.* A text would be all right. I may answer with one word, and it won't be personal."
    - "Thank you. Let's start with a message, and see if I'm fit for anything more."
  warm:
    - "I'd like to stay in touch. Sunday night is when I'll be at my worst, if you want the tour."
  withdrawn:
    - "I'd rather leave it for now, thanks."

- id: kindness_peer_support
  until: careful_card
  heard:
    - "Would you like me to help you reach peer support?"
    - "There's a peer support line, if you ever want it."
    - "Have you thought about calling peer support?"
    - "would it help to talk to someone whos been through this"
    - "I could get you the number for employee assistance, only if you want."
    - "Would you be open to talking to a counselor at some point?"
  leads: true
  wary:
    - "I know what there is, and I haven't called anyone. I'm not ruling it out."
    - "*She glances at the poster on the refrigerator.* Not this morning. But you can leave it on the table."
  warm:
    - "Possibly. I'm not saying no, which from me is a lot."
  withdrawn:
    - "I know where the number is."

- id: kindness_peer_support_told
  needs: careful_card
  heard:
    - "There's a peer support line, if you ever want it."
    - "would it help to talk to someone whos been through this"
    - "I could get you the number for employee assistance, only if you want."
    - "Would you be open to talking to a counselor at some point?"
    - "Talking to peer support sounds like a good idea."
    - "That sounds like someone worth hearing from."
  wary:
    - "*She touches the card.* I'll start with this number, I think. Sleep, and then one phone call."
  warm:
    - "I think it might help. I'm nearly at the point of saying so without the might."

- id: kindness_hospital_support
  heard:
    - "Do you feel supported by the hospital?"
    - "Is management looking after you?"
    - "has the hospital been fair to you"
    - "Do you trust the review process?"
    - "Are you getting the support you need?"
    - "Do you think they'll treat you fairly?"
  wary:
    - "So far everybody's done what the policy says, and the policy's decent. Monday's the test."
    - "It's five hours old. Carmen was good, and Denise is coming. I can't fault anyone yet."
  warm:
    - "I think they'll be fair. I've always told people they would, so I'm about to find out if I'm a liar."
  withdrawn:
    - "Ask me after Monday."

- id: kindness_second_victim
  heard:
    - "Have you heard the term second victim?"
    - "They call it being the second victim."
    - "do you know about second victim syndrome"
    - "Errors hurt the nurse too."
    - "This was traumatic for you as well."
    - "What you went through is a kind of trauma."
  wary:
    - "I know the literature. I can't use a word like that about myself while he's got the bed."
    - "*She makes a face.* It did knock me over. I'd just rather not have a term for it yet."
  warm:
    - "It did do something to me. I'll grant that, provided he stays first."
  withdrawn:
    - "There's one victim."

- id: kindness_help_sort
  heard:
    - "Can I help you sort those?"
    - "Want a hand with the sugar packets?"
    - "I'll do the blue ones."
    - "pass me some of those packets"
    - "*starts sorting packets with her*"
    - "Mind if I sort some too?"
  leads: true
  wary:
    - "*She pushes a small heap across.* You can have these. Writing faces up."
    - "There's a system, but I'm prepared to train you."
  warm:
    - "*She divides the pile exactly in half.* That's the best offer I've had all night."
  withdrawn:
    - "I can manage."
