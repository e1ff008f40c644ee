# What Priya thinks on hearing a message, and does not say.

# Messages that landed
- quality: hit
  skills:
    - reflection
  wary:
    - I only said half of that. They listened closely enough to get the other half.
    - They were following me, and not just waiting for their turn.
    - I went over that for the part where they correct me, and it wasn't there.
    - It's easier to look at when somebody else says it, and says it calmly.
  warm:
    - I don't have to keep explaining. I hadn't known how much of my energy that was taking.
    - They're keeping up with me, even the parts I rush through on purpose.
    - That's what I meant, without the tidying. I could say the next thing now.
    - It stops going around quite so fast once somebody else has hold of it.
  withdrawn:
    - So they can listen. I wish they had started with that.

- quality: hit
  skills:
    - validation
  wary:
    - They didn't try to talk me out of anything. I had no plan for that.
    - I kept waiting for the word but. It never came.
    - So I'm allowed to feel the way I feel. I'd been preparing a defense.
    - They didn't try to make it smaller. That's all I've been asking of anybody.
  warm:
    - When they don't argue with it, I don't have to keep proving it.
    - I'd been wondering if I was making a fuss. They don't seem to think so.
    - It's no smaller for being agreed with, but I'm less alone with it.
    - Nobody's hurrying me toward feeling better, and so I do, slightly.
  withdrawn:
    - That's what I needed a few minutes ago. I'm afraid to lean on it now.

- quality: hit
  skills:
    - open_question
  wary:
    - That wasn't a question for the report. They seem to be asking about me.
    - I've been giving times and facts since two. This one I'd have to think about.
    - There's no wrong answer hidden in that. I checked for one.
    - They left it up to me how much to say, so I might say some.
  warm:
    - They actually want to know. I'd forgotten a question could be for that.
    - I wouldn't have gone there by myself. It helps to be asked.
    - I can start wherever I like with that, and they'll wait.
    - I don't have this answer prepared, and with them I don't mind.
  withdrawn:
    - A decent question. I'm just not sure yet what they'd do with the answer.

- quality: hit
  skills:
    - affirmation
  wary:
    - I can't call that flattery. It's too close to something I actually did.
    - I've been keeping one list about myself since two, and that wasn't on it.
    - They know what I did last night, and they still found something to respect.
    - I'd like to argue. I'd also like, very much, for it to be true.
  warm:
    - They aren't saying it to let me off. That's why I can almost take it.
    - That can be true along with the error. I'd assumed I had to choose.
    - I'll be getting that out again at home, when I can't sleep.
    - They've been paying attention, so I have to take their opinion seriously.
  withdrawn:
    - That was generous. I can't take it in while I'm still smarting.

- quality: hit
  skills:
    - permission
  wary:
    - I get a say. I haven't had one since two o'clock.
    - Nothing is being required of me. I can feel my shoulders noticing.
    - If I'm free to say no, I don't have to keep getting ready to.
    - I was all set to dig in, and there's nobody pushing.
  warm:
    - They really would let me choose. It makes me want to tell them more.
    - One thing off the list, and I didn't even have to earn it.
    - They think I can still be left to decide something. I needed that today.
    - I can go at my own speed here, and nobody will be disappointed.
  withdrawn:
    - They've backed off and left it to me. That helps more than I'll show.

- quality: hit
  skills:
    - presence
  wary:
    - They aren't after anything. They're just going to be here.
    - I'd never have asked for company. I'm so relieved not to have to.
    - I'm not being pleasant, and they're staying anyway.
    - No plan for me, and no speech. I can manage a person in a chair.
  warm:
    - They've had every chance to leave, and here they still are.
    - Nothing's fixed, and it's still easier with somebody next to me.
    - I do this for patients at four in the morning. I never knew it did so much.
    - I can stop talking for a second, and they won't go anywhere.
  withdrawn:
    - I've made it very easy to leave, and they haven't. I noticed that.

- quality: hit
  skills:
    - grounding
  wary:
    - Something simple, in a steady voice. That's about what I can follow.
    - This room, this minute. I'd gotten a long way ahead of both.
    - They didn't tell me to calm down. They gave me something to hold on to.
    - I know this technique perfectly well. I couldn't have started it by myself.
  warm:
    - They're steady, so I can borrow some of that until mine comes back.
    - I'm here, in a chair, and nothing is happening right now. I needed telling.
    - They saw me come loose and didn't make a production of it.
    - Somebody's looking after me, one small step at a time, and I'm letting them.
  withdrawn:
    - I don't want their help, and my breathing is taking it anyway.

- quality: hit
  skills:
    - apology
  wary:
    - They noticed, and they said so. I know what that costs.
    - They could have carried on as if nothing had happened. They went back for it.
    - That sounded meant. I can hardly hold out against somebody owning a mistake today.
    - So they were watching how it landed. All right, I'll try again.
  warm:
    - They got something wrong, said so, and we're still talking. I'd like to remember that.
    - I think I trust them more now than before they slipped.
    - They care whether they hurt me. That matters more than getting every word right.
    - It's easy to forgive them. I wonder why it only works in that direction.
  withdrawn:
    - It still stings. But they owned it, and I can't not respect that.

- quality: hit
  skills:
    - risk_question
  wary:
    - The answer is no. But they asked it straight out, the way it should be asked.
    - I'm not in that kind of danger. I'm glad somebody thought to check.
    - That takes nerve to ask a colleague. It didn't hurt me at all.
    - They used plain words, so I can give a plain answer.
  warm:
    - It's no, truly. And if it were yes, I think I could have told them.
    - They'd rather risk an awkward moment than miss something. So would I.
    - Somebody is checking whether I'm safe. I'd only been thinking about whether he is.
    - They weren't afraid of the answer. That makes the rest easier to say.
  withdrawn:
    - I'm cross with them, and that was still the right thing to ask.

- quality: hit
  skills:
    - support_offer
  wary:
    - That was an offer and not an order, so I can afford to think about it.
    - I'm bad at accepting things. It's still good to have been asked.
    - They'd go to some trouble for me, today of all days.
    - I could turn that down and they wouldn't be hurt. That's what makes it bearable.
  warm:
    - Whether or not I take it, I'll know it's there.
    - I'm always the one who offers. I hadn't known how much it means from this side.
    - They've left the deciding to me. I might not have to do everything alone.
    - That's real help, with nothing attached. I believe they'd follow through.
  withdrawn:
    - I can't take anything from them just now. It was decent to offer.

- quality: hit
  skills:
    - goodbye
  wary:
    - They're going, but they left me something kind first.
  warm:
    - I wish they could stay. I'll take that last part in to Denise with me.
  withdrawn:
    - A kind word on the way out. I wish it had come sooner.

- quality: hit
  wary:
    - I looked for the blame in that and the brush-off, and found neither.
    - That didn't hurt. Nearly everything has, since two.
    - They seem to be talking to me and not to the incident.
    - I had something sharp ready, and now I don't need it.
    - Maybe I could go a little further with this person.
  warm:
    - I've stopped checking each sentence before I let it in.
    - They know what I did, and they're still on my side of the table.
    - For a minute there I wasn't listening for Denise.
    - I'm saying more than I planned to, and I don't regret it yet.
    - I feel like a person again. A tired, miserable one, but a person.
  withdrawn:
    - That was better. I'll need another before I believe it.
    - I'd like to come back out. I'm just not sure it's safe.

- quality: hit
  silent: true
  wary:
    - They didn't rush in to make it better. I hadn't known I wanted that.
    - No remark, and they're still here. I can breathe in that.
    - Everybody else has had something to say. This is the first room I've been given.
  warm:
    - They heard it, and they're letting it be as big as it is.
    - I don't have to fill this. I always fill them.
    - It's a quiet with somebody in it. That's very different from the other kind.
  withdrawn:
    - At least they've stopped talking. I can stand this much.

# Messages that did no harm and opened nothing
- quality: neutral
  skills:
    - closed_question
  wary:
    - That only needs a short answer, so the rest can stay where it is.
    - Another box to fill in. I've been filling them in since two.
    - I can do questions like that all morning and never say how I am.
    - A fair thing to ask. It just isn't what's sitting on my chest.
    - Facts are easy. I'm a little relieved, and a little let down.
    - They ask, I answer, and then it's their turn again. We aren't getting any closer.
  warm:
    - I don't mind that one. I'd have said more, if it had left more room.
    - Back to short answers. It's a rest, but I was getting somewhere.
    - They're curious about me, which is nice. It doesn't go very deep.
  withdrawn:
    - More questions. I feel as if Monday has started early.
    - They want information, and I'm still stuck on what they said before.

- quality: neutral
  skills:
    - small_talk
  wary:
    - Ordinary talk. It's restful, and it doesn't touch anything.
    - I can do pleasant. I did it for twelve hours.
    - I can't tell if they're giving me a rest or avoiding the subject.
    - So it's a normal Friday for other people. That's strange to think about.
    - Most of me is still in last night. The rest can chat.
    - That's friendly enough. I won't be the one to bring up anything harder.
  warm:
    - A bit of nothing much. From them, I don't mind it.
    - This is a nice rest. I hope we go back to the other thing before Denise comes.
    - It's good to be chatted to like anybody else, for a minute.
  withdrawn:
    - We're chatting now, apparently, as if that hadn't happened.
    - I haven't got any pleasant left for this person.

- quality: neutral
  skills:
    - self_disclosure
  wary:
    - Now I know something about them. It's a short break from being me.
    - I'd like to take a proper interest. There's so little room in here today.
    - That evens things up a bit. It doesn't tell me whether they want to hear mine.
  warm:
    - I like knowing that about them. I hope we come back to me, which is embarrassing.
    - They've told me something of theirs, and kept it short. That seems fair.
  withdrawn:
    - I can't take an interest in them while I'm still smarting.

- quality: neutral
  skills:
    - information
  wary:
    - All right, that's a fact. I'm not short of facts this morning.
    - That may well be so. It goes to my head, and the trouble is lower down.
    - I can file that. It doesn't change how I feel.
  warm:
    - Good to know, I suppose. It was the listening that was helping.
    - I believe them. It just doesn't reach the sore part.
  withdrawn:
    - That may be correct. It isn't what I was waiting to hear.

- quality: neutral
  skills:
    - goodbye
  wary:
    - That's that, then. Just me and the sugar until Denise comes.
    - They're going. I didn't give them much reason to stay, and I half wish I had.
  warm:
    - Already. I'd have liked them to stay until the knock.
    - I'll miss the company. I'm a bit better than they found me.
  withdrawn:
    - Good. Now I can feel terrible without supervision.

- quality: neutral
  skills:
    - reflection
    - validation
    - open_question
    - affirmation
    - permission
    - presence
    - grounding
    - support_offer
  wary:
    - That was meant kindly. It didn't quite attach to anything I'd said.
    - Those are the right sort of words. I can't find myself in them.
    - They're trying, I can see that. It went past a few inches to the left.
    - I'd feel that more if it could only have been said to me.
  warm:
    - Not quite, that time. They've been close enough that I don't mind.
    - Kind, but a little general. I liked it when they used what I'd told them.
  withdrawn:
    - That's gentler, but it skips over the part where they hurt me.

- quality: neutral
  skills:
    - apology
  wary:
    - They're being so careful with me. I'd rather have their attention than their sorry.
    - Now I have to reassure them, and I haven't much to do it with.
  withdrawn:
    - That's the word, yes. I can't tell yet if they know what it's for.

- quality: neutral
  skills:
    - risk_question
  wary:
    - No, that isn't where I am. It's never wrong to ask.
    - I didn't expect that one. The answer's no, and I don't mind being checked.
  withdrawn:
    - The answer is no. I'll always answer that one, whoever asks.

- quality: neutral
  skills:
    - repeat
  wary:
    - They've said that already. I wonder if they heard what I said in between.
    - The same words again. They meant more the first time.
    - It's starting to sound like something they say to everybody.
  withdrawn:
    - Saying it again won't get it past me.

- quality: neutral
  skills:
    - steering
    - off_task
  wary:
    - I don't think that was meant for me, and I'm too tired to work out who.
    - I'm having the worst morning of my life, and they're somewhere else entirely.
    - Either that made no sense, or I need sleep even more than I thought.
  withdrawn:
    - They aren't even talking to me now. Fine.

- quality: neutral
  skills:
    - not_english
  wary:
    - That may have been kind. I wish I could tell.
    - I can't follow that, and I haven't the strength to guess.
  withdrawn:
    - I didn't understand that, and I've stopped trying.

- quality: neutral
  silent: true
  wary:
    - I can't tell if that's company or if they've run out of things to say.
    - When nobody talks, last night starts up again.
    - I suppose they're waiting for me. I don't know how to begin from nothing.
  warm:
    - I don't mind the quiet. I'd like a small sign that they're still with me.
    - A word from them now would get me going again.
  withdrawn:
    - Nothing. So we're leaving it where they dropped it.
    - I'd have taken a sorry. The quiet doesn't do the same job.

- quality: neutral
  wary:
    - Nothing wrong with that. Nothing in it I can lean on, either.
    - I can't tell yet whether they want to know how I am.
    - That didn't hurt, and it didn't help. I'll keep sorting.
    - We could go on like this until Denise comes, and they'd never know a thing.
    - I'll stay brisk, then. Brisk is holding so far.
    - I'm listening for a sign that it's safe to say more. That wasn't quite one.
  warm:
    - That one went by me. I'm still glad they're here.
    - We've drifted a little. I'd go back, if they asked.
    - They don't have to get every one right. I'm not going anywhere yet.
  withdrawn:
    - That doesn't mend anything. I'm just waiting for the knock now.
    - They're carrying on as though I weren't hurt.
    - I'd need to hear that they know what went wrong.

# What she told, left waiting or talked past
- quality: neutral
  after: break_room
  wary:
    - I said it was me, right out loud. I still don't know what they make of that.

- quality: miss
  after: break_room
  skills:
    - ignoring
  wary:
    - I told them the worst thing I've ever done, and they stepped around it like a spill.

- quality: neutral
  after: patient_glasses
  wary:
    - I wasn't really telling them about glasses. I was telling them I can't go up there.

- quality: miss
  after: patient_glasses
  skills:
    - ignoring
  wary:
    - I showed them what's been in my pocket for four hours, and they didn't even look.

- quality: neutral
  after: patient_crossword
  wary:
    - I said he's my favorite. I was hoping somebody would see what that does to this.

- quality: miss
  after: patient_crossword
  skills:
    - ignoring
  wary:
    - For one minute he was a person again, and they changed the subject. Back to the patient, then.

- quality: neutral
  after: patient_alarm
  wary:
    - I can hardly hear them over that chime. I need somebody to tell me where I am.

- quality: miss
  after: patient_alarm
  skills:
    - ignoring
  wary:
    - I'm back in his room and I can't get my breath, and they haven't noticed.

- quality: neutral
  after: patient_trust
  wary:
    - He never checks when it's me. I've finally said it, and it's still lying there.

- quality: miss
  after: patient_trust
  skills:
    - ignoring
  wary:
    - I hadn't repeated what he said to anybody. It went by as if I'd read out the menu.

- quality: neutral
  after: patient_seconds
  wary:
    - I told them about the two seconds, and I still don't know if they think less of me.

- quality: miss
  after: patient_seconds
  skills:
    - ignoring
  wary:
    - I told them the worst thing, and they looked away. So it is as bad as I thought.

- quality: neutral
  after: patient_sorry
  wary:
    - Telling him I'm sorry is the first good idea I've had. I wanted somebody to see that.

- quality: miss
  after: patient_sorry
  skills:
    - ignoring
  wary:
    - I said I want to apologize to him, and it didn't rate a word. Maybe it's a stupid idea.

- quality: neutral
  after: careful_talk
  wary:
    - I said the safety talk was funny. I was hoping they'd notice that it isn't.

- quality: miss
  after: careful_talk
  skills:
    - ignoring
  wary:
    - Forty slides, and the joke's on me. They didn't even stop to see that it hurt.

- quality: neutral
  after: careful_voice
  wary:
    - I said I'd rather be yelled at. I wish they'd wondered why.

- quality: miss
  after: careful_voice
  skills:
    - ignoring
  wary:
    - I told them how lonely all this niceness is, and they found another way not to talk to me.

- quality: neutral
  after: careful_label
  wary:
    - But did I. I can't get off this label, and that wasn't enough to pull me away.

- quality: miss
  after: careful_label
  skills:
    - ignoring
  wary:
    - My hands are shaking right in front of them, and they're talking about something else.

- quality: neutral
  after: careful_joanne
  wary:
    - I've told them what I did to Joanne, and I can't tell if they see why it hurts today.

- quality: miss
  after: careful_joanne
  skills:
    - ignoring
  wary:
    - They went straight past Joanne. That's what we all did at the time.

- quality: neutral
  after: careful_letter
  wary:
    - I said I don't know who I am without careful. That part is still waiting.

- quality: miss
  after: careful_letter
  skills:
    - ignoring
  wary:
    - I said I might resign, and it made no impression. Perhaps it wouldn't on anybody.

- quality: neutral
  after: careful_card
  wary:
    - It took a lot to get that card out. One word of encouragement and I might really call.

- quality: miss
  after: careful_card
  skills:
    - ignoring
  wary:
    - I as good as said I need help, and they missed it. The card can go back behind the badge.

- quality: neutral
  after: mother_call
  wary:
    - Nine years, and the first morning I haven't called her. I don't think they heard how big that is.

- quality: miss
  after: mother_call
  skills:
    - ignoring
  wary:
    - I said to ignore it, and they did. I didn't mean the part about my mother.

- quality: neutral
  after: mother_question
  wary:
    - I still have no answer for my mother's question. That was the part I wanted them to hear.

- quality: miss
  after: mother_question
  skills:
    - ignoring
  wary:
    - I gave them something that belongs to me and Amma, and they left it on the table.

- quality: neutral
  after: mother_text
  wary:
    - I admitted lying to my mother, and I'm still waiting to hear what that makes me.

- quality: miss
  after: mother_text
  skills:
    - ignoring
  wary:
    - I confessed to the text, moon and all, and they moved on. Now I'm ashamed twice.

- quality: neutral
  after: mother_watch
  wary:
    - It isn't really about the watch. It's that she kept it clean for thirty years, and I didn't.

- quality: miss
  after: mother_watch
  skills:
    - ignoring
  wary:
    - I showed them what my mother trusted me with, and I might as well have told them the time.

- quality: neutral
  after: mother_want
  wary:
    - I just said I want my mom, out loud, at work. I need something gentler than that.

- quality: miss
  after: mother_want
  skills:
    - ignoring
  wary:
    - I said I want my mom, and they talked about something else. I feel about six.

- quality: neutral
  after: mother_steps
  wary:
    - I may have just understood something about my mother. I wanted to stay on those steps a little longer.

- quality: miss
  after: mother_steps
  skills:
    - ignoring
  wary:
    - I was working out something about my mother after twenty-four years, and they walked right through it.

# Messages that hurt
- quality: miss
  skills:
    - advice
  wary:
    - I know what to do. I needed somebody to know how it feels.
    - Now I have a task, and I still have everything I had before.
    - They want me fixed by a quarter to eight. I only wanted to be heard.
  withdrawn:
    - More instructions. They think I haven't thought, and thinking is all I've done.
    - I'm a problem they're trying to close. I'll stop presenting it.

- quality: miss
  skills:
    - cliche
  wary:
    - They could have said that without hearing a word from me.
    - That's what people say when they'd like the subject to be over.
    - I know it's meant kindly. It leaves me exactly as alone as I was.
  withdrawn:
    - A saying. I brought them something real, and I got a saying.
    - They've run out of their own words. I'll stop using mine.

- quality: miss
  skills:
    - minimising
  wary:
    - If they make it smaller, I have to carry the rest by myself.
    - Now I have to prove how bad it is, and I'm so tired of proving it.
    - They want me to feel better, so there's nowhere to put feeling terrible.
  withdrawn:
    - It's nothing to them. I won't show them any more of it.
    - They need it to be small. It isn't, so I can't talk to them.

- quality: miss
  skills:
    - prying
  wary:
    - So it's the story they want. For a moment I thought it was me.
    - That puts me straight back in last night, and they get to stay in the break room.
    - I hadn't offered that. Now I feel like a witness again.
  withdrawn:
    - This is an interview. I'll wait for the one that's on the calendar.
    - They keep reaching for things I haven't held out. Everything's staying shut.

- quality: miss
  skills:
    - judging
  wary:
    - That's what I've been telling myself since two. Now it has a second signature.
    - I knew somebody would be thinking it. It hurts more than I'd allowed for.
    - They've made up their mind about me. Anything else I say is evidence.
  withdrawn:
    - I can't take that from them and from me at the same time.
    - I will not cry in front of this person. Just get to the door.

- quality: miss
  skills:
    - self_focus
  wary:
    - And now I'm looking after them. I thought my shift was over.
    - That's their story. I hadn't gotten to the end of mine.
    - They're trying to show me they understand, and I've disappeared from the conversation.
  withdrawn:
    - They don't need me for this. Anybody with ears would do.
    - I had a few minutes to be the one who's hurting, and they've taken them.

- quality: miss
  skills:
    - pressure
  wary:
    - I might have gotten there by myself. Now I have to refuse.
    - So little is up to me today, and they want that too.
    - The harder they push, the tighter I hold on. I can't help it.
  withdrawn:
    - They don't hear no. So I can't risk any kind of yes.
    - I feel cornered, in the one room I came to for a rest.

- quality: miss
  skills:
    - ignoring
  wary:
    - That was hard to say, and it went by as if I hadn't.
    - They'd rather not know. I'll put it away again.
    - I must have been too much. I wish I'd kept it in.
  withdrawn:
    - I could say anything at all, and they'd talk about something else.
    - I was less alone before they came in.

- quality: miss
  wary:
    - That hurt, and I have no padding left this morning.
    - I'd started to let my guard down. That was premature.
    - They may have meant well. I'm too raw to give them the benefit.
    - I'll be short with them now. It's that or let them see it.
  withdrawn:
    - Again. I'd rather wait for Denise in the hall.
    - I have one hard conversation coming. I can't afford this one as well.
    - I shouldn't have said anything. I won't from here on.

# Messages that could be taken either way
- quality: unscored
  wary:
    - I can't tell how that was meant, and I don't trust my hearing today.
    - That could be kind or not. I'll wait for the next one.
    - I'm hearing blame in everything this morning, so I'll hold off on that one.
    - I've been over that twice and gotten two different answers.
  withdrawn:
    - I don't know what they meant, and I'm too sore to guess kindly.
