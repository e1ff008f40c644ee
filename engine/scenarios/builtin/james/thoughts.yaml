# What James thinks on hearing each kind of message, and does not say.

# Messages that landed
- quality: hit
  skills: [reflection]
  wary:
    - I only said half of that. They heard the other half.
    - That's closer than I meant to let anybody get.
    - I was set to correct them, and there's nothing much to correct.
    - So somebody was listening, and not just waiting for their turn.
  warm:
    - That's what I've been trying to say. It's a relief not to have to find the words.
    - It looks different from outside. Less like something wrong with me.
    - They've got it right, and they're still standing here.
    - I'd forgotten what it's like, being understood on the first try.
  withdrawn:
    - That's about right. I wish they'd listened like that before.

- quality: hit
  skills: [validation]
  wary:
    - I was waiting for the "but." There wasn't one.
    - They said it like it's reasonable. I've been calling it weak.
    - Nobody's telling me to feel some other way. I don't know what to do with my arguments.
    - That wasn't pity. I know pity, and it doesn't look you in the eye.
  warm:
    - Maybe anybody would feel it. Maybe it isn't only me being built wrong.
    - They let it be as big as it is. Funny how that makes it easier to lift.
    - I didn't know how badly I wanted somebody to say that.
    - I don't have to prove it hurts. They just took my word.
  withdrawn:
    - That's kinder. I'm not ready to let it in.

- quality: hit
  skills: [open_question]
  wary:
    - Can't answer that with a yep. I think they actually want to know.
    - They asked about me, and left it to me how far to go.
    - Nobody asks that. I'll have to go look.
    - I checked that question for a hook and didn't find one.
  warm:
    - They're asking because they want the answer. I'd like to give them a true one.
    - I don't know what I'm going to say, and for once that's all right.
    - That question's got room in it. I can start wherever I want.
    - Long time since anybody was curious about me and not just worried.
  withdrawn:
    - Decent question. I'd have answered it better a few minutes ago.

- quality: hit
  skills: [affirmation]
  wary:
    - I keep a list of what I get wrong. That wasn't on any list.
    - I want to wave it off. But they sound like they mean it.
    - I figured all they saw was a man who ducked.
    - My ears are hot. I don't know where to put credit.
  warm:
    - I never counted that in my favor. Maybe it counts.
    - They see somebody worth respecting. I'd like to think they've got good eyes.
    - I'll be taking that one out again on the ride home.
    - If it were flattery I could throw it away. It isn't.
  withdrawn:
    - A good word, now. I'd like to believe it, and I don't yet.

- quality: hit
  skills: [permission]
  wary:
    - So I get a say. That makes it easier to stay put.
    - They left me a way out. Now I don't need it so badly.
    - I was braced for a push, and it didn't come.
    - That truck didn't ask me first. This one does.
  warm:
    - I could say no and they'd be fine with it. That's why I don't want to.
    - It's up to me, and they mean it. I don't feel cornered.
    - Nothing's owed. Anything I say from here is because I want to.
    - My pace, then. I can go a long way at my pace.
  withdrawn:
    - They've backed off. I can breathe a little, at least.

- quality: hit
  skills: [presence]
  wary:
    - They're not leaving, and they're not crowding me. I didn't know that was a choice.
    - Most people find somewhere else to be about now.
    - No hurry. All right. My chest heard that before I did.
    - I don't have to do anything for this. They're just staying.
  warm:
    - It's no lighter. But there's two of us standing next to it.
    - I'd forgotten how it feels to have somebody on my flank.
    - They aren't trying to get me anywhere. I could stand here a good while.
    - I keep checking, and they keep being there.
  withdrawn:
    - Still here, even with my back turned. I noticed.

- quality: hit
  skills: [grounding]
  wary:
    - Plain words, level voice. I can follow that back.
    - Alder Street. Pavement. I knew it, but I needed to hear it from outside.
    - They didn't grab me or tell me to calm down. They just gave me something to stand on.
    - Something small and right in front of me. That much I can do.
  warm:
    - That voice is here, and now. So I must be too.
    - I can feel my feet. It's quicker with somebody calling me in.
    - They saw me drifting and didn't make a show of it.
    - Nothing's coming. I can almost believe it when they say it.
  withdrawn:
    - I'm sore at them, and it still helps to hear where I am.

- quality: hit
  skills: [apology]
  wary:
    - They saw it land wrong and said so. Most people just talk faster.
    - No excuses on the end of it. I can work with that.
    - I'd about written them off. It takes something to own a mistake.
    - It still smarts. But they cared that it did.
  warm:
    - They'd rather be straight with me than be right. I trust that.
    - I've said worse and never gone back for it. They went back.
    - So a wrong word doesn't have to be the end of it. Good to know.
    - They were watching my face closely enough to be sorry.
  withdrawn:
    - That sounded meant. I'm not turning all the way around yet.

- quality: hit
  skills: [risk_question]
  wary:
    - They said the word right out. I'm not, but I respect the asking.
    - That took nerve. The answer's no, and I'm glad somebody would check.
    - No tiptoeing. I can give a straight question a straight answer.
    - I must look worse than I thought. Still, better asked than wondered about.
  warm:
    - It's no. But if it were ever yes, this is who I could tell.
    - They cared enough to risk offending me. They didn't.
    - I want to be here. It's good to hear myself say so.
    - They asked it calmly, like they could stand either answer.
  withdrawn:
    - I'm sore at them, but that question gets a true answer. No.

- quality: hit
  skills: [support_offer]
  wary:
    - An offer, with room to turn it down. That's different from being handled.
    - No is halfway out of my mouth from habit. It was nice to be asked.
    - They'd put themselves out for me, and they don't seem to want anything back.
    - They asked instead of just doing it. I appreciate that more than the help.
  warm:
    - They mean it. Whether I take it or not, I'll remember it was there.
    - I'm bad at being helped. They're making it about as easy as it gets.
    - It doesn't feel like charity, the way they put it.
    - Somebody thought about what I might need. I hardly do that myself.
  withdrawn:
    - Decent offer. I don't want to owe them anything just now.

- quality: hit
  wary:
    - I was braced for something else. That was all right.
    - No angle in that, that I can find.
    - They're talking to me like I'm a regular person.
    - That went in easier than most things do.
    - Maybe I don't need the bus to come this second.
  warm:
    - I haven't checked the road in a while.
    - This is what talking used to be like.
    - They're paying attention, and it doesn't feel like being watched.
    - I'm not picking my words so carefully anymore.
    - I'll be sorry to see that bus.
  withdrawn:
    - That was better. One better doesn't square it.
    - They're trying. I can tell that much without looking.

- quality: hit
  silent: true
  wary:
    - They aren't filling it up. I can get my breath in a quiet like this.
    - No questions, no speech. And they haven't walked off.
    - I keep waiting for them to say the wrong thing. They're just letting me be.
  warm:
    - They know there's nothing to say, and they stayed anyway.
    - This is how my father keeps a person company. It works.
    - They're giving it room. It needed some.
  withdrawn:
    - Quiet. That's the first thing they've done in a while that didn't sting.

# Messages that did no harm and opened nothing
- quality: neutral
  skills: [closed_question]
  wary:
    - A question like that only needs a few words. I won't add any.
    - Facts I can do all day. Nobody ever got to know me from them.
    - Feels a little like filling out a form.
    - Fair question. It doesn't go anywhere near how I am.
    - That one's for the outside of me. It doesn't open anything.
    - They're asking around the edges. I won't be the one to point at the middle.
  warm:
    - I don't mind it. I'd have gone further, if the question had.
    - They want a fact. I was about ready to give them more than facts.
    - They want the particulars. I'd half hoped they'd ask what it's like.
  withdrawn:
    - More questions. I'm done handing things over.
    - They want answers from me, after that.

- quality: neutral
  skills: [small_talk]
  wary:
    - Bus stop talk. I can do this without being here at all.
    - It's friendly. It's also a good place to hide.
    - Ordinary talk. I don't mind it, and it doesn't reach anything.
    - So we're being two people waiting on a bus. That's safe enough.
    - They're keeping it light. Then I will too.
    - We could go on like this till the 14 comes, and I'd go home the same.
  warm:
    - A breather. All right. I hope we go back to the other kind of talk.
    - It's easy, chatting with them. I had more in me, though.
    - Back up to the surface. Maybe that's as far as they wanted to go.
  withdrawn:
    - Chatting, like nothing happened.
    - I haven't got any pleasant left.

- quality: neutral
  skills: [self_disclosure]
  wary:
    - Now I know something about them. It's easier than being looked at.
    - Their turn, then. I'm good at listening. It keeps me out of it.
    - That's friendly, telling me. It doesn't ask me for anything.
    - As long as we're on them, we're off me. I'm only partly relieved.
  warm:
    - I like knowing who I'm talking to. Mine can wait a minute.
    - They're trusting me with a little of theirs. I hope we get back to mine.
  withdrawn:
    - I've got no room for their business just now.

- quality: neutral
  skills: [information]
  wary:
    - Good to know, I guess. It isn't facts I'm short of.
    - Plain enough. Nothing in it I have to feel anything about.
    - That's straightforward. It goes in my head and stops there.
  warm:
    - All right, that's clear. I liked it better when we weren't being practical.
    - I'll keep that. It's not what I'll remember about them.
  withdrawn:
    - I heard. It doesn't mend anything.

- quality: neutral
  skills: [goodbye]
  wary:
    - That's that, then. About what I expect from a bus stop.
    - They're off. I never did say much, and they'll think that's all there was.
  warm:
    - Already. I'd have missed a bus for a little more of that.
    - I'm sorry to see them go. I won't say it that well.
  withdrawn:
    - Good. I can quit holding my face like this.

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
    - That's kindly meant. It just doesn't fit where I am right now.
    - Those are the right sort of words. I can't find me in them.
    - They could say that to anybody at any stop.
    - They're trying. I wish it had more to do with what I said.
  warm:
    - That one went a little wide. I know they're aiming at me, though.
    - Nice enough. They were listening closer a minute ago.
  withdrawn:
    - Soft words. They don't cover what was said before.

- quality: neutral
  skills: [apology]
  wary:
    - I don't know what they're sorry for. Now I have to make them feel better.
    - They're being careful with me. I wish they didn't feel they had to.
  withdrawn:
    - I heard a sorry. I'm not sure they know what for.

- quality: neutral
  skills: [risk_question]
  wary:
    - It's no. That came out of nowhere, but I don't hold it against them.
  withdrawn:
    - It's no, and they can have that answer even now.

- quality: neutral
  skills: [repeat]
  wary:
    - They said that already. Did they hear what I said back?
    - Same words again. It's starting to sound like a recording.
  withdrawn:
    - Saying it twice doesn't make it new.

- quality: neutral
  skills: [steering, off_task]
  wary:
    - I don't think that was meant for me. I'm not sure who it was for.
    - Either my ear's worse than I thought, or that made no sense.
  withdrawn:
    - Whatever that was, it's got nothing to do with me.

- quality: neutral
  skills: [not_english]
  wary:
    - I didn't get a word. I wish I had, it might have been kind.
    - That's not one of my languages. I've only got the one.
  withdrawn:
    - Can't follow it, and I'm too tired to try.

- quality: neutral
  silent: true
  wary:
    - Nothing. I can't tell if they're being easy or wishing they were somewhere else.
    - It's gone quiet. I'm not going to be the one who starts.
    - Maybe they're done with me. People run out.
  warm:
    - I don't mind a gap. I hope it isn't the end.
    - They've gone quiet. I wonder if I said too much.
  withdrawn:
    - No more talk. No sorry, either.

- quality: neutral
  wary:
    - No harm in that. Nothing to take hold of, either.
    - I'll nod. Nodding's free.
    - I can't tell yet if they want to know me or just pass the time.
    - That's all right. It leaves me where I was.
    - Polite. I can keep that up until the bus comes.
    - I'll keep the rest where it is for now.
  warm:
    - That's fine. I'd go further if they asked.
    - We're idling. I don't mind, but the bus won't be forever.
    - Not much in that one. I still like having them here.
  withdrawn:
    - They're going on as if it hadn't happened.
    - I'm only listening for the bus now.
    - That's not what I'd need to hear to turn around.

# What he had just shown or told, left unanswered
- quality: neutral
  after: backfire
  wary:
    - My heart's going like a hammer, and we're going to act like it isn't. Well, I started it.

- quality: miss
  after: backfire
  skills: [ignoring]
  wary:
    - I'm still half on the ground, and they went right by it. I feel like a fool.

- quality: neutral
  after: ortiz_week
  wary:
    - I said it's a bad week, and it just sat there. Maybe I said it too quietly.

- quality: miss
  after: ortiz_week
  skills: [ignoring]
  wary:
    - I told them this week is bad, and they changed the subject. Good thing I didn't say why.

- quality: neutral
  after: ortiz_name
  wary:
    - I brought Danny out to meet somebody, and they barely said hello to him.

- quality: miss
  after: ortiz_name
  skills: [ignoring]
  wary:
    - I said his name, and it went by like a street sign. I should have kept it.

- quality: neutral
  after: ortiz_lost
  wary:
    - I just said that Danny's dead. I thought there'd be a word for him.

- quality: miss
  after: ortiz_lost
  skills: [ignoring]
  wary:
    - My best friend died, and they stepped over it like a puddle.

- quality: neutral
  after: ortiz_letters
  wary:
    - Nothing about the letters. I guess they think what I think.

- quality: miss
  after: ortiz_letters
  skills: [ignoring]
  wary:
    - I told them about his mother's letters, and they looked away. So it's as shameful as I figured.

- quality: neutral
  after: ortiz_seats
  wary:
    - I finally said it about the seats, and it's still hanging there. Please say something about it.

- quality: miss
  after: ortiz_seats
  skills: [ignoring]
  wary:
    - Ten years I kept that seat to myself, and they talked right over it. Never again.

- quality: neutral
  after: ortiz_stamp
  wary:
    - They didn't pick up on the stamp. I guess it isn't much, at that.

- quality: miss
  after: ortiz_stamp
  skills: [ignoring]
  wary:
    - I showed them the one step I've managed, and it wasn't worth a word. It's only a stamp.

- quality: neutral
  after: maddie_name
  wary:
    - I said I have a daughter. I was hoping they'd want to hear what she's like.

- quality: miss
  after: maddie_name
  skills: [ignoring]
  wary:
    - I brought up the best thing in my life, and they went on to something else.

- quality: neutral
  after: maddie_sundays
  wary:
    - They let the Sundays go by. It wasn't really about cereal.

- quality: miss
  after: maddie_sundays
  skills: [ignoring]
  wary:
    - I as good as said I miss my kid, and they didn't even slow down.

- quality: neutral
  after: maddie_concert
  wary:
    - Part of me's still in that gym, and they haven't noticed I'm gone.

- quality: miss
  after: maddie_concert
  skills: [ignoring]
  wary:
    - I can't get air, I can hear the cymbals, and they're on to something else.

- quality: neutral
  after: maddie_quiet
  wary:
    - I said she's quit asking me. I wanted somebody to see how much that is.

- quality: miss
  after: maddie_quiet
  skills: [ignoring]
  wary:
    - My daughter's giving up on me, and it didn't rate a word. Maybe it shouldn't.

- quality: neutral
  after: maddie_careful
  wary:
    - I said my own kid tiptoes around me. Now it's out, and I'm alone with it.

- quality: miss
  after: maddie_careful
  skills: [ignoring]
  wary:
    - That about Maddie was the worst thing I've got, and they left it on the sidewalk.

- quality: neutral
  after: maddie_thursday
  wary:
    - Nothing about Thursday. It sounded like a plan a second ago.

- quality: miss
  after: maddie_thursday
  skills: [ignoring]
  wary:
    - I tried Thursday out on them, and they didn't even look at it. Dumb idea, probably.

- quality: neutral
  after: group_sleep
  wary:
    - I owned up to three hours, and it slid by. I guess everybody's tired.

- quality: miss
  after: group_sleep
  skills: [ignoring]
  wary:
    - I told them I don't sleep, and they moved right along. That was the easy one, too.

- quality: neutral
  after: group_keys
  wary:
    - They missed the part about the key. I did make it sound like a joke.

- quality: miss
  after: group_keys
  skills: [ignoring]
  wary:
    - I told them what I used to be good at, and they weren't interested.

- quality: neutral
  after: group_highway
  wary:
    - I'm still stopped in that lane, and they can't tell.

- quality: miss
  after: group_highway
  skills: [ignoring]
  wary:
    - I'm back on that highway with the horns going, and they're just talking. I knew it sounded stupid.

- quality: neutral
  after: group_door
  wary:
    - Not a word about the door. They're probably embarrassed for me.

- quality: miss
  after: group_door
  skills: [ignoring]
  wary:
    - I admitted I can't walk through a door, and they walked right past me.

- quality: neutral
  after: group_useful
  wary:
    - I said nobody needs me, and it got no answer. I suppose that's an answer.

- quality: miss
  after: group_useful
  skills: [ignoring]
  wary:
    - I only just found out I miss being needed, and they changed the subject.

- quality: neutral
  after: group_chairs
  wary:
    - They didn't take up the chairs. Maybe it's a smaller idea than it felt.

- quality: miss
  after: group_chairs
  skills: [ignoring]
  wary:
    - I finally thought of a way in, and they didn't notice. He can manage his own chairs.

# Messages that hurt
- quality: miss
  skills: [advice]
  wary:
    - As if I hadn't thought of that in nine years. Now I'm a thing to be fixed.
    - I didn't ask what to do. I only wanted somebody to know.
    - They mean well. But now I've got one more thing I'm failing to do.
  withdrawn:
    - More instructions. They'd rather repair me than hear me.
    - Everybody knows what I should do. Nobody asks what I've tried.

- quality: miss
  skills: [cliche]
  wary:
    - That's what people say when they'd like it to be over.
    - That came off a shelf. It wasn't made for me.
    - If a saying could do it, I'd have been fine years ago. Now I have to nod.
  withdrawn:
    - Another saying. There's nobody in it.
    - They've got a slogan, and I've still got all of it to carry home.

- quality: miss
  skills: [minimising]
  wary:
    - I know it ought to be small. That's what I'm ashamed of.
    - So I'm making too much of it. I'll make nothing of it, then.
    - They want it to be less than it is. I'll keep the rest out of sight.
  withdrawn:
    - Right. It's nothing. I'm sorry I let it show.
    - I tell myself that every day. It's worse in somebody else's voice.

- quality: miss
  skills: [prying]
  wary:
    - They want the story. They don't have to live with it afterward.
    - I didn't offer that. Now I've got pictures in my head I'd put away.
    - For a second I was a person. Now I'm something interesting that happened.
  withdrawn:
    - Still digging. I'd walk home before I'd give them that.
    - They'd have something to tell at supper, and I'd have it all night.

- quality: miss
  skills: [judging]
  wary:
    - So that's what I look like. I was afraid it was.
    - I've called myself worse. I hoped it wasn't so easy to see.
    - They've made up their mind about me. No use showing them anything else.
  withdrawn:
    - This is why I keep to myself. I knew it, and I talked anyway.
    - That one's coming home with me. I won't let them see it.

- quality: miss
  skills: [self_focus]
  wary:
    - And now it's about them. I'd only just got mine out of the box.
    - They think it's the same. It isn't, and I haven't the strength to say how.
    - I'll do the listening, then. I should have known it'd go that way.
  withdrawn:
    - They don't need me here for this.
    - Their story again. Mine was only the way in.

- quality: miss
  skills: [pressure]
  wary:
    - Push me and I lock up. I can't help it, and I don't want to.
    - I might have got there on my own. Now I'm looking for the way out.
    - I don't get much say over my own nerves. I need a say in this.
  withdrawn:
    - They won't take no. I need more room than this shelter's got.
    - Cornered. All I can think about is the sidewalk behind them.

- quality: miss
  skills: [ignoring]
  wary:
    - I put something down in front of them, and they stepped around it.
    - That cost me something to show. I guess it didn't look like much.
    - So it's too much for people. I'll remember.
  withdrawn:
    - I might as well be talking to the timetable.
    - They didn't hear it, or didn't want to. Comes to the same.

- quality: miss
  wary:
    - That stung. I won't give them the satisfaction of seeing it.
    - I'd started to let my guard down. That's what I get.
    - Maybe they didn't mean it that way. It went in that way.
    - I should have stuck with "I'm fine."
  withdrawn:
    - Four miles isn't so far to walk.
    - I've got nothing more for this person.
    - I just want to be home with the door shut.

# Messages that he could not read
- quality: unscored
  wary:
    - I can't tell how they meant that. I'll wait for the next one.
    - That could go either way. I'm not going to decide on one remark.
    - Not sure what to make of that. I'll keep an eye on them.
    - Might have been kind, might not. I'm no judge today.
  withdrawn:
    - I can't tell if that was a sorry or more of the same.
