# What Ruth thinks of each kind of message, and does not say.

# Messages that landed
- quality: hit
  skills:
    - reflection
  wary:
    - So that's what I was saying. I hadn't heard it myself until it came back to me.
    - I wrapped that up nicely, and they went straight to what was in it.
    - Somebody was listening to the part underneath. I'm not used to being caught.
    - No moral on the end. Only what it's like, said back to me.
  warm:
    - Yes. That's just how it is, and I didn't have to explain it twice.
    - It's less lonesome, hearing it in somebody else's voice.
    - They've been following me the whole way. I thought I was only rattling on.
    - I had it all in a heap, and they handed it back folded.
  withdrawn:
    - That's nearer the mark. I wish I'd had it before I shut the door.

- quality: hit
  skills:
    - validation
  wary:
    - I was waiting for the part where I'm cheered up, and it didn't come.
    - So I'm not being ridiculous. I had honestly wondered.
    - They let it be as bad as it is. I don't have to argue for it.
    - Plain sympathy, with no instructions attached. That gets right in under my ribs.
  warm:
    - They think I have every right to feel this way. I hadn't been sure.
    - They didn't try to make it smaller, so I can stop holding it up to show them.
    - If it makes sense to somebody else, maybe I'm not going peculiar after all.
    - Nothing is fixed, and I can breathe better. I wouldn't have thought that was possible.
  withdrawn:
    - That's decent. I'd like to believe it, but I'm still smarting.

- quality: hit
  skills:
    - open_question
  wary:
    - I can't answer that with "fine." I believe they may really want to know.
    - A question with no right answer. I could say as much as I can stand to.
    - They asked, and then left room. Most people answer it for me.
    - I'd have to think about that one. It's nice to be asked something that isn't on a form.
  warm:
    - Oh, I have been wanting somebody to ask me that.
    - They want more of it, when I was sure I'd gone on too long.
    - I won't know what I think until I hear myself. I'm glad of the chance.
    - They're asking about me, and I can take it whichever way I like.
  withdrawn:
    - It's a fair question. I'm just not sure it's safe to answer anymore.

- quality: hit
  skills:
    - affirmation
  wary:
    - I'd been keeping a list of what I do badly. That wasn't on it.
    - That wasn't flattery. It was something they noticed, so I can't wave it off.
    - I don't know where to look. I'd like to hear it again, though.
    - I didn't think any of this did me credit.
  warm:
    - They've had a good look at me, and they still think well of me.
    - I'm going to take that in the house and get it out again later.
    - Glenn used to notice things about me. I thought that was over with.
    - I half believe it, coming from somebody who has stood here and listened.
  withdrawn:
    - A kind word, now. I don't know which one of them to believe.

- quality: hit
  skills:
    - permission
  wary:
    - I'm allowed not to. Funny, that makes me want to.
    - Somebody has left a thing up to me. I'd nearly forgotten how that feels.
    - So I needn't be good at this. My shoulders just came down.
    - The door's open and nobody's standing in it. I suppose I can stay a minute.
  warm:
    - I don't have to mind my manners here. What a rest that is.
    - No push at all. I can go at my own speed, and so I'll probably go farther.
    - They'd take me just as I am tonight, slippers and all.
    - I could stop right now and they wouldn't be hurt. That's why I don't want to.
  withdrawn:
    - Good. Let it be my choice. That's the first thing that's helped.

- quality: hit
  skills:
    - presence
  wary:
    - They aren't edging toward their door. I checked.
    - Nothing to do and nothing to answer. Only somebody standing here.
    - I gave them every chance to get away, and they didn't take it.
    - I'd been hurrying, so as not to keep them. Maybe I needn't.
  warm:
    - It can't be mended, and they're staying anyhow. That's all I wanted.
    - For a minute I'm not doing this by myself.
    - I hope that timer is slow. I don't want to go in yet.
    - They've seen how bad it is, and they haven't backed up an inch.
  withdrawn:
    - Still here, after I turned my back. Well, that counts for something.

- quality: hit
  skills:
    - grounding
  wary:
    - A plain voice, telling me something simple. I can follow that.
    - The curb. My own two feet. All right, that's where I am.
    - I hadn't noticed that I'd quit breathing.
    - No questions, thank goodness. Only something to hold on to.
  warm:
    - I was a long way off, and they came and got me without any fuss.
    - There's the street again. It's only Tuesday, and I'm not alone.
    - They stayed calm, so I could borrow some.
    - One breath, and then another. I can do that much with somebody beside me.
  withdrawn:
    - I don't want their help, but my breath is slowing down all the same.

- quality: hit
  skills:
    - apology
  wary:
    - No excuse attached. In thirty-one years I heard very few of those.
    - They went back for it, when it would have been easier to let me be polite.
    - It still smarts a little. But they owned it, and most people don't.
    - I didn't have to say it was all right first. I can try again with that.
  warm:
    - They cared more about me than about having been right.
    - I've put my foot in it plenty. I like them better for owning up.
    - So we can have a bump and go on. That's good to know about a person.
    - That was meant. I can put it down now.
  withdrawn:
    - That sounded real. I need a minute before I can turn around.

- quality: hit
  skills:
    - risk_question
  wary:
    - That took nerve. The answer is no, and I'm glad it was asked in plain words.
    - No. But somebody looked at me hard enough to wonder.
    - I'm not, and I'm not insulted. It's a proper thing to ask a widow.
    - They said it right out, so I can answer right out. No.
  warm:
    - No. And if it were ever yes, I believe I could tell this one.
    - They'd sooner be embarrassed than leave me in danger. I'm not in any, but I'm touched.
    - I only miss him. It's a relief to be asked, and get that straight.
    - They were ready to hear either answer. I'm glad I have the easy one.
  withdrawn:
    - No. Cross as I am, I respect them for asking.

- quality: hit
  skills:
    - support_offer
  wary:
    - I could say no to that and nobody would be hurt. So I might not.
    - I hate needing things. It's easier when I don't have to ask.
    - They offered, and left it with me. My pride can just about stand that.
    - My mouth is all set to say I'm managing. I'm not, particularly.
  warm:
    - I believe they'd really turn up.
    - I've always been the one who helps. Maybe I could take a turn at the other end.
    - That doesn't feel like charity. It feels like having a neighbor.
    - Somebody is thinking past tonight, and I'm in the plan.
  withdrawn:
    - It's kindly meant. I can't take anything from them just yet.

- quality: hit
  wary:
    - That was kind, and I had nothing ready for it.
    - I was braced for something else entirely.
    - I don't believe they're only being polite.
    - Careful, Ruth. Much more of that and you'll tell them things.
    - That didn't ask a thing of me. I could stay another minute.
  warm:
    - I feel like a person again, and not a condition.
    - I haven't had to look after their feelings once.
    - Glenn would have liked this one.
    - To think I nearly waited until dark to come out.
    - It still hurts as much. It's only that I have company.
  withdrawn:
    - That was gentler. I'm not ready to trust it.
    - Better. One more like that and I might turn around.

- quality: hit
  silent: true
  wary:
    - Here comes the comforting remark. No, it doesn't. Oh, thank heaven.
    - They're letting me get my face back in my own time.
    - Not a word, and not a step toward home, either.
  warm:
    - There's nothing to say to that, and they had the sense to know it.
    - I've missed being quiet with somebody. It's nothing like being quiet alone.
    - They're letting it stand there with us. I don't have to take it back.
  withdrawn:
    - Quiet is better than what I was getting.

# Messages that did no harm, and opened nothing
- quality: neutral
  skills:
    - closed_question
  wary:
    - That has a short answer. I can give it without coming out from behind the bin.
    - Facts I can do. They don't get anywhere near the sore place.
    - It's a bit like talking to the bank, only friendlier.
    - I don't mind being asked. I'd have said more, if there had been room on the form.
    - Asked and answered. Now we're both standing here again.
    - I could answer those all evening, and they'd never know how I am.
  warm:
    - I'm happy to answer that. I do hope we get back to the other.
    - An easy one. I'll catch my breath on it.
    - They're curious, and that's nice. It's a smaller question than I was ready for.
  withdrawn:
    - Questions, now. They'll get the short form.
    - I don't feel like being interviewed by this person.

- quality: neutral
  skills:
    - small_talk
  wary:
    - Chat. I can do this in my sleep, and it's about as much company.
    - Very pleasant. Nobody would guess that anyone had died.
    - It's restful, being ordinary for a second. It doesn't reach very far.
    - So we're keeping it light. All right, I know how.
    - That's neighborly. I'll go in afterward feeling just the same.
    - I can't tell whether they're sparing me or themselves.
  warm:
    - A little ordinary talk is nice, from somebody who knows how things are.
    - I don't mind a rest. I hope we haven't finished, though.
    - This is how I used to talk to people. I've missed it some.
  withdrawn:
    - Pleasantries, as if nothing had been said.
    - I can be polite until the timer goes. That's all this is now.

- quality: neutral
  skills:
    - self_disclosure
  wary:
    - That's their end of it. I can take an interest, but it's uphill tonight.
    - So that's how it is with them. I'm glad to know, though it doesn't get us to me.
    - Other people's lives are still going on. I keep forgetting that.
  warm:
    - They've handed me a bit of their own. That seems only fair.
    - I like knowing that. It's a rest from being the subject.
  withdrawn:
    - I haven't room for their news just now.

- quality: neutral
  skills:
    - information
  wary:
    - That may well be so. It wasn't facts I was short of.
    - I'll try to keep that. Nothing sticks, lately.
    - Useful, I suppose. I feel exactly as I did before.
  warm:
    - A straight answer. Glenn would have approved.
    - That's good to know. It's the company I'll remember, though.
  withdrawn:
    - Noted. It doesn't mend anything.

- quality: neutral
  skills:
    - goodbye
  wary:
    - Well, that's that. Now there's the house to go back into.
    - They have their own supper to get. I'd have stood here a bit longer.
  warm:
    - Already? I could have gone on. But I'll go in lighter than I came out.
    - I'm sorry to see them go, and I hadn't expected to be.
  withdrawn:
    - Good. I can get inside before my face gives way.

- quality: neutral
  skills:
    - reflection
    - validation
    - open_question
    - affirmation
    - permission
    - presence
    - grounding
    - apology
    - risk_question
    - support_offer
  wary:
    - That's kindly meant. It just isn't where I am this minute.
    - All the right words, and somehow they went past me.
    - They're trying. I can see them trying, and I can't quite feel it.
    - That would do for anybody. I was hoping for something with me in it.
  warm:
    - Not quite it, but I know by now that they mean well.
    - That one missed me. I don't mind, they've been close enough before.
  withdrawn:
    - Nice words. It will take more than that now.

- quality: neutral
  skills:
    - repeat
  wary:
    - I've had that one already. I wonder if they heard what I said to it.
    - The same thing again. It meant more the first time.
  withdrawn:
    - Over and over, like the hold music.

- quality: neutral
  skills:
    - steering
    - off_task
  wary:
    - I don't think that was meant for me. I feel silly for having stood here.
    - I have no idea what that was, and I haven't the strength to find out.
  withdrawn:
    - They aren't even talking to me now.

- quality: neutral
  skills:
    - not_english
  wary:
    - I wish I knew what that was. It might have been something kind.
    - I can't follow it, and I'm too tired to guess.
  withdrawn:
    - I don't understand, and I've quit trying.

- quality: neutral
  silent: true
  wary:
    - Are they waiting for me? I've run out of things to do with my hands.
    - I have plenty of quiet indoors. I was hoping for a voice.
    - I expect they're working out how to get away.
  warm:
    - It's a comfortable enough quiet. I wouldn't mind a word, though.
  withdrawn:
    - Nothing to say for themselves. Well, neither have I.

- quality: neutral
  wary:
    - No harm in that. I don't know what to do with it, either.
    - We're being very civil. I could keep this up and never say a thing.
    - I can't tell yet whether they want to hear it or only to have stopped.
    - That's all right as far as it goes. I'll keep the rest to myself.
    - I'm nodding. I do a great deal of nodding these days.
    - I feel about as I did when I came down the driveway.
  warm:
    - That didn't go anywhere, but I like having them here.
    - We've drifted a little. I hope they steer us back.
    - It needn't all be important. It's nice just to be talking.
  withdrawn:
    - That doesn't undo what was said.
    - I'm only standing here because I was brought up to.
    - If they know they hurt me, they haven't said so.

# Messages that hurt
- quality: miss
  skills:
    - advice
  wary:
    - Now I'm sad, and I have an assignment too.
    - I didn't ask what to do. I wanted somebody to know how it is.
    - They think it can be fixed, so it must be my fault that it isn't.
  withdrawn:
    - More instructions. I'm a job they want to get finished.
    - I'll say thank you, and I won't tell them another thing.

- quality: miss
  skills:
    - cliche
  wary:
    - I have that one on a card. It's what people say when they'd like me to stop.
    - That would do for any widow. There's no Glenn in it anywhere.
    - Now I have to look comforted, so that they'll feel better.
  withdrawn:
    - Another one off the rack. They aren't talking to me at all.
    - Smile, Ruth. Say how true. Get in the house.

- quality: miss
  skills:
    - minimising
  wary:
    - So I'm making too much of it. I'm ashamed that I let it show.
    - They want it smaller. So do I, but it's the size of my whole life.
    - Now I'd have to argue for being sad, and I haven't the strength.
  withdrawn:
    - Very well, it's nothing. I'll go have my nothing indoors.
    - They've told me how much I'm allowed, and I'm over.

- quality: miss
  skills:
    - prying
  wary:
    - That's mine. I hadn't offered it, and now I'm seeing it all over again.
    - They want the particulars. I'm not sure they want me.
    - I might have told that in my own time. Now I won't.
  withdrawn:
    - They keep picking at it. That's my husband.
    - I feel like something being slowed down for on the highway.

- quality: miss
  skills:
    - judging
  wary:
    - So I'm doing this wrong. I was afraid of that already.
    - I let them see me without my face on, and I got marked down.
    - That went right in. I will not cry in front of this person.
  withdrawn:
    - Now I know what they think of me, and I have to live next door to it.
    - Glenn would have had something to say to that. There's nobody to stick up for me.

- quality: miss
  skills:
    - self_focus
  wary:
    - And now it's about them. I'll put mine away and do the comforting.
    - I expect they mean that we're alike. But I hadn't finished.
    - I had one minute of somebody's attention, and it's gone already.
  withdrawn:
    - Their turn again. I needn't be here for this.
    - I'm only what reminded them of themselves.

- quality: miss
  skills:
    - pressure
  wary:
    - I didn't get a say in Glenn dying. I'd like a say in this.
    - The harder I'm pulled, the less I can move.
    - I might have got there by myself. Now all I want is my own door.
  withdrawn:
    - They won't take no. I'll have to walk away to be heard.
    - I feel cornered, at my own curb.

- quality: miss
  skills:
    - ignoring
  wary:
    - I said something real, and it went by like a bus.
    - That was too much for them. I should have known better than to say it.
    - Did they not hear, or would they sooner not? Either way I feel a fool.
  withdrawn:
    - Right past it again. I might as well tell the bin.
    - They don't want to know. All right, they won't.

- quality: miss
  wary:
    - That stung. Company smile, Ruth, quick.
    - I don't suppose they meant it to hurt. I haven't any skin just now.
    - This is why I don't stand around outdoors.
    - I had started to hope this would be different.
  withdrawn:
    - That's enough. I want my own kitchen.
    - Ring, you stupid hen. Ring.
    - I was lonely before I came out, and this is worse.

- quality: unscored
  wary:
    - I can't tell how that was meant. I'll wait for the next one.
    - That could be kindness or the other thing. My judgment's off, lately.
    - I don't know what to make of that, so I'll be polite at it.
    - Glenn would know what they meant by that. I'd have asked him at supper.
  withdrawn:
    - I can't tell what that was, and I'm not inclined to be generous.

# Something that she told, left unanswered or talked past
- quality: neutral
  after: bins
  wary:
    - I nearly cried over Glenn and a bin, and we're stepping around that part. I suppose I made it easy to.

- quality: miss
  after: bins
  skills:
    - ignoring
  wary:
    - I said his name and my voice broke, and they went right on. I should have waited until dark.

- quality: neutral
  after: tape_chirp
  wary:
    - It isn't really the beep. It's how helpless I feel, and we didn't get to that.

- quality: miss
  after: tape_chirp
  skills:
    - ignoring
  wary:
    - I owned up to being beaten in my own house, and it wasn't worth a remark.

- quality: neutral
  after: tape_notes
  wary:
    - I told about Glenn's notes, and I'm still holding what it's like to find one.

- quality: miss
  after: tape_notes
  skills:
    - ignoring
  wary:
    - I let them hear what he called me, and they talked right over it.

- quality: neutral
  after: tape_january
  wary:
    - He knew and didn't tell me. I've said it out loud, and the hurt is still sitting there.

- quality: miss
  after: tape_january
  skills:
    - ignoring
  wary:
    - I said my husband kept his dying from me, and they changed the subject. So that's two of them.

- quality: neutral
  after: tape_jars
  wary:
    - I said I could wring his neck, and I still can't tell if I've shocked them.

- quality: miss
  after: tape_jars
  skills:
    - ignoring
  wary:
    - I showed them how angry I am, and they looked the other way. It must be as ugly as I thought.

- quality: neutral
  after: tape_search
  wary:
    - One note, just to me. I've never said I wanted it, and I'm still out here on the limb.

- quality: miss
  after: tape_search
  skills:
    - ignoring
  wary:
    - I told them what I was hunting for behind that dryer, and they stepped over it. I could sink through the sidewalk.

- quality: neutral
  after: tape_swing
  wary:
    - That was me asking, about the swing. I don't think it came across, and I can't do it twice.

- quality: miss
  after: tape_swing
  skills:
    - ignoring
  wary:
    - I came as near to asking as I ever have, and got nothing. The swing can stay in the garage.

- quality: neutral
  after: nurse_two
  wary:
    - I told about two in the morning, and I'm still standing in that hall by myself.

- quality: miss
  after: nurse_two
  skills:
    - ignoring
  wary:
    - I said I lose him again every night, and they went on to something else.

- quality: neutral
  after: nurse_warden
  wary:
    - I made the Warden sound funny, so I can't blame them for missing what it cost.

- quality: miss
  after: nurse_warden
  skills:
    - ignoring
  wary:
    - I gave them three years in one funny story, and they didn't even stop for it.

- quality: neutral
  after: nurse_slept
  wary:
    - I said I felt wonderful, and I still don't know what they think of me.

- quality: miss
  after: nurse_slept
  skills:
    - ignoring
  wary:
    - I admitted to that sleep, and they couldn't even look at it. So it is that bad.

- quality: neutral
  after: nurse_morning
  wary:
    - I can hear talking, but I've still got the dish in my hand. I need somebody to fetch me.

- quality: miss
  after: nurse_morning
  skills:
    - ignoring
  wary:
    - I'm back in that room and I can't get out, and they haven't noticed that I'm gone.

- quality: neutral
  after: nurse_crossword
  wary:
    - I've told about that hour at last, and I'm as alone with it as I was before.

- quality: miss
  after: nurse_crossword
  skills:
    - ignoring
  wary:
    - The worst thing I know about myself, and they went around it. I'll never tell it again.

- quality: neutral
  after: nurse_pickles
  wary:
    - I got him back for a minute, on that closet floor. I wanted somebody to be glad with me.

- quality: miss
  after: nurse_pickles
  skills:
    - ignoring
  wary:
    - The pickles were the one good thing I had to show, and they didn't look.

- quality: neutral
  after: name_unsaid
  wary:
    - I as good as asked them to talk about Glenn with me. I'm still waiting to see if they will.

- quality: miss
  after: name_unsaid
  skills:
    - ignoring
  wary:
    - I told them how people dodge me, and they dodged. They didn't even need the bananas.

- quality: neutral
  after: name_giggles
  wary:
    - I turned to nudge him. That was the real end of the story, and it slipped by.

- quality: miss
  after: name_giggles
  skills:
    - ignoring
  wary:
    - I saved that story for Glenn, and tried it on them instead. It fell on the ground.

- quality: neutral
  after: name_saint
  wary:
    - I said Reno, and I'm still waiting. I don't think they heard how much I miss him.

- quality: miss
  after: name_saint
  skills:
    - ignoring
  wary:
    - I offered them the real Glenn, sulks and all, and they weren't interested. The saint it is.

- quality: neutral
  after: name_lipstick
  wary:
    - I let on that it's an act, and nobody has said I can stop.

- quality: miss
  after: name_lipstick
  skills:
    - ignoring
  wary:
    - I told them about the sink, and they'd sooner I was doing wonderfully. I'll get the lipstick.

- quality: neutral
  after: name_buick
  wary:
    - I've said he's in the car, and I can't tell yet whether they think I've lost my mind.

- quality: miss
  after: name_buick
  skills:
    - ignoring
  wary:
    - I told them where Glenn is, and they acted as if I hadn't. I want it back.

- quality: neutral
  after: name_birthday
  wary:
    - I held out my notion for his birthday, and it needed somebody to say it wasn't foolish.

- quality: miss
  after: name_birthday
  skills:
    - ignoring
  wary:
    - The first thing I've wanted to do since he died, and it went by unnoticed. It was a silly idea.
