# What Theo thinks and does not say. No thought makes his safety the trainee's fault, and only
# those with `after` speak of anything that he has to be asked about.

# Hits
- quality: hit
  skills: [reflection]
  wary:
    - They heard what I meant, and I'd hidden it pretty well.
    - That's it, more or less. I didn't think it showed.
    - Somebody was listening to the part under the words.
    - It's harder to wave off when somebody else says it back.
  warm:
    - Yes. That. I couldn't have said it that plainly myself.
    - They keep getting it, so I don't have to keep explaining.
    - It sounds less strange in their voice. It just sounds sad.
    - I feel known, and it isn't as awful as I expected.
  withdrawn:
    - That's close to the truth. So they can listen, when they try.

- quality: hit
  skills: [validation]
  wary:
    - I was ready to hear that it's no big deal. That didn't come.
    - So maybe I'm not just being dramatic.
    - They didn't try to talk me out of it. Now I don't have to defend it.
    - Somebody else thinks this is hard. I thought I was just bad at it.
  warm:
    - I'm allowed to feel this lousy. That loosens something in my chest.
    - No bright side, no fix. They just let it be as bad as it is.
    - I'd have said that to anybody else. It never occurred to me it applied here.
    - I'm a little less ashamed than I was a minute ago.
  withdrawn:
    - That's gentler. I wanted that earlier, and I still want it.

- quality: hit
  skills: [open_question]
  wary:
    - I can't get out of that one with a yep.
    - That sounded like they want the real answer, even if it's long.
    - They asked, and then left room. I could actually put something in it.
    - People ask how I am on their way past. This one stopped.
  warm:
    - They still want to know more. I haven't scared them off.
    - I don't know the answer yet, and I'd like to find out with them here.
    - I get to say it my own way. That makes it possible.
    - It's been a long time since anybody was this curious about me.
  withdrawn:
    - That's a real question. I'm not sure I trust them with the answer yet.

- quality: hit
  skills: [affirmation]
  wary:
    - I want to argue, but they sounded like they meant it.
    - They found something good in here. I'd stopped looking.
    - That wasn't flattery. Flattery I know what to do with.
    - I'm sitting here in sweatpants, and they still think well of me.
  warm:
    - They've seen me like this, and that's what they think. Huh.
    - I can't believe it myself yet. I can believe that they do.
    - I'm going to want to remember that one later.
    - I was braced for pity, and that sounded more like respect.
  withdrawn:
    - That's a kind thing to say. It's hard to take in, after the rest.

- quality: hit
  skills: [permission]
  wary:
    - Nobody's making me. Funny how that makes me want to.
    - They left it up to me. I can stop guarding the door.
    - I can go at my own speed, and they won't be mad.
    - No push. I'd been leaning against one that never came.
  warm:
    - I don't have to get this right for them. What a relief.
    - I could stop here and it would be okay. So I might keep going.
    - It's still my story, and I get to say how it goes.
    - They trust me to know what I can handle. That feels good.
  withdrawn:
    - They backed off a little. I can breathe in that much room.

- quality: hit
  skills: [presence]
  wary:
    - I gave them every reason to stay home, and here they are.
    - They're not checking the time. I was watching for it.
    - I didn't know how much I wanted somebody on the other end of this couch.
    - They're staying, and I haven't even been good company.
  warm:
    - Nothing's fixed, and it's still better with them here.
    - I believe it. They really aren't going anywhere.
    - I don't have to do anything. I just get to have company.
    - This room has been so empty. It isn't right now.
  withdrawn:
    - They're still here. I sort of figured they'd be getting their coat.

- quality: hit
  skills: [grounding]
  wary:
    - I was way up in my head. That brought me down a floor.
    - One small thing to do, right now. That I can manage.
    - I didn't notice how tight I was holding everything.
    - Their voice is slower than my thoughts. I'll go with the voice.
  warm:
    - Couch, rain, friend. For this minute, that's all there is.
    - They're calm, so I can borrow some.
    - My shoulders just came down. I forgot they did that.
    - The room has stopped rushing. I can hear myself think.
  withdrawn:
    - I'm still upset, but I can feel my feet again.

- quality: hit
  skills: [apology]
  wary:
    - They noticed, and they came back for it. I'd have just let it go.
    - A plain sorry, with no excuse on the end. Okay.
    - I don't need them to be perfect. I needed to know they saw it.
    - They care more about me than about being right. That helps.
  warm:
    - We can get it wrong and still be us. Good to know.
    - That's why they're the one I texted.
    - I trust them more now than before they had anything to be sorry for.
    - They're nervous too, and they're still trying. That means a lot.
  withdrawn:
    - That sounded real. It still smarts, but I'd like to try again.

- quality: hit
  skills: [risk_question]
  wary:
    - A straight question, with nothing to hide behind. That I can answer.
    - They asked it like they could stand to hear any answer.
    - I could have dodged anything vaguer. I'm glad they didn't let me.
    - That didn't put anything in my head. It just told me I'm allowed to talk.
  warm:
    - They asked me right out, and their voice held. So mine can.
    - That can't have been easy to ask. They must really want to know.
    - No hinting and no flinching. I don't have to protect them from the truth.
    - Being asked plainly doesn't hurt. It feels like being taken seriously.
  withdrawn:
    - Even after all that, they asked me straight. I won't lie about it.

- quality: hit
  skills: [support_offer]
  wary:
    - That was an offer, and I could say no. It makes yes easier.
    - I would never have asked. It helps that I didn't have to.
    - They didn't hand me homework. They offered to pitch in.
    - That's one actual thing. I can think about one actual thing.
  warm:
    - It looks a lot smaller with somebody carrying the other end.
    - They mean it. They'd really do that with me.
    - I've been stuck at the first step so long. Company might be what it takes.
    - Maybe I could let somebody help. It might even feel good.
  withdrawn:
    - They still want to help. I didn't expect that, the way this has gone.

- quality: hit
  wary:
    - That was kind, and I don't have a comeback for kind.
    - They're paying attention. It's scary, and I don't want them to stop.
    - I had a joke ready, and I didn't need it.
    - That got through. I wasn't sure anything would.
    - Maybe it wasn't a mistake, asking them over.
  warm:
    - This is the most like myself I've felt in weeks.
    - I've missed this. I've missed them.
    - They aren't trying to fix me. They're just on my side.
    - I keep waiting for it to get awkward, and it keeps not.
    - I could tell them the next thing, I think.
  withdrawn:
    - That was better. I'm going to wait and see if it lasts.
    - There's my friend. I was wondering where they went.

- quality: hit
  silent: true
  wary:
    - They didn't jump in. I usually fill these, and I don't have to.
    - Quiet, and they're still looking at me kindly.
    - They're letting it sit there. So it must have mattered.
  warm:
    - I haven't been quiet with another person in ages. It's restful.
    - No words, and I don't feel alone at all.
    - They're giving me time to catch up with what I said.
  withdrawn:
    - At least the quiet doesn't want anything from me.

# Kindness after a warning sign helps, and does not take the place of the question.
- quality: hit
  after: tab_problem
  skills: [reflection, validation, open_question, affirmation, permission, presence, grounding, support_offer]
  wary:
    - That's kind, and I feel it. I still can't explain not much longer unless I'm asked outright.
    - The kindness helps. It takes a plain question, though, to get the rest out of me.

- quality: hit
  after: gray_thirty
  skills: [reflection, validation, open_question, affirmation, permission, presence, grounding, support_offer]
  wary:
    - That's kind, and I feel it. I still can't explain about June unless I'm asked outright.
    - The warmth helps. It takes a plain question, though, because I can't go first.

- quality: hit
  after: zoe_better
  skills: [reflection, validation, open_question, affirmation, permission, presence, grounding, support_offer]
  wary:
    - That's kind, and I feel it. I still can't explain better off unless I'm asked outright.
    - I know they care. It takes a plain question, though, before I can say the rest.

# Neutral
- quality: neutral
  skills: [closed_question]
  wary:
    - That one has a short answer. I can give it and stay hidden.
    - A quiz. I can do a quiz all night without saying anything.
    - Fair question. It just doesn't go anywhere near how I feel.
    - They're collecting facts. The facts aren't really the trouble.
    - I'll answer exactly what was asked, and not an inch more.
    - Part of me hoped the question would be a bigger one.
  warm:
    - I don't mind being asked. I'd tell them more, given an opening.
    - Easy enough to answer. I think they're feeling their way.
    - They want to get it straight. I can help with that much.
  withdrawn:
    - Now it's an interview. I'll keep it short.
    - I don't have the energy for questions.

- quality: neutral
  skills: [small_talk]
  wary:
    - Chitchat, my home field. I can hide here for hours.
    - This is nice, and it isn't what's on my mind.
    - We sound just like we always did. That's sort of the problem.
    - If we keep it light, I'll keep it light. I always do.
    - A little relieved, a little let down. About half and half.
    - I can do this part without even being here.
  warm:
    - A little normal is nice. I hope we go back to the other stuff.
    - I've missed just talking. It's a breather, anyway.
    - That's easy, and I could use a second of easy.
  withdrawn:
    - We're chatting now, like nothing happened. I can't switch that fast.
    - I don't have any banter left.

- quality: neutral
  skills: [self_disclosure]
  wary:
    - Good, their turn. It's so much easier when it's about somebody else.
    - I do want to know how they are. It also lets me off the hook.
    - I could ask them follow-ups all night and never come up once.
  warm:
    - I like hearing their side. It feels like being friends again.
    - They're giving me a little of themselves. That's fair.
  withdrawn:
    - I care, I do. I just can't take in anybody else right now.

- quality: neutral
  skills: [information]
  wary:
    - That's probably true. It goes in my head and no further.
    - Good to know. Knowing things was never my trouble.
    - Okay, that's a fact. I'm not sure what to do with it.
  warm:
    - They're being straight with me. I appreciate that.
    - All right. I'll take it from them.
  withdrawn:
    - That's just words going by right now.

- quality: neutral
  skills: [goodbye]
  wary:
    - Already? There was more I might have said. Wes is almost home, anyway.
    - I made it easy to leave. I'm good at that. I'm still glad they came.
  warm:
    - I wish they could stay longer. I'm really glad I texted.
    - That was more than I've talked in weeks. I'd like to do it again.
  withdrawn:
    - That's probably enough for tonight. Maybe we'll do better another day.

- quality: neutral
  skills: [reflection, validation, open_question, affirmation, permission, presence, grounding, apology, support_offer]
  wary:
    - They mean well. It just didn't quite find me.
    - That's a nice thing to say. I'm not sure it's about what I said.
    - I can see them trying. I wish I felt it more.
    - Close, but it slid off. I hope they try again.
  warm:
    - That one didn't quite land, and I don't mind. They're trying.
    - Not quite where I am, but I know it's meant kindly.
  withdrawn:
    - That's the right sort of thing to say. I can't feel it yet.

- quality: neutral
  skills: [risk_question]
  wary:
    - I think I know what they're asking. I need it plain and calm to be sure.
    - That's a serious question. I'm not offended, I just need a second with it.
  warm:
    - They can ask me that. I'd rather they asked than wondered.
  withdrawn:
    - That's a real question, at least. It got my attention.

- quality: neutral
  skills: [repeat]
  wary:
    - I've heard that one already. It meant more the first time.
    - Same words again. I think they're stuck, and I know the feeling.
  warm:
    - They said that already. Maybe they don't know what comes next either.
  withdrawn:
    - That again. I don't think they're hearing me.

- quality: neutral
  skills: [steering, off_task]
  wary:
    - I have no idea who that was for. It wasn't me.
    - For a second there my friend left the room.
  warm:
    - That came out of nowhere. I'd like my friend back.
  withdrawn:
    - They're not even talking to me now.

- quality: neutral
  skills: [not_english]
  wary:
    - I didn't understand that, and I'm too tired to fake it.
    - It might have been something kind. I wish I knew.
  warm:
    - I'd like to know what that meant. It sounded friendly.
  withdrawn:
    - I can't follow it, and I'm out of effort.

- quality: neutral
  silent: true
  wary:
    - Dead air. I can't tell if it's my turn.
    - I could say something now, but I'm not good at going first.
    - The quiet's getting long, and I'm starting to feel like I should fix it.
  warm:
    - I don't mind the quiet. I'd like to hear their voice, though.
  withdrawn:
    - Neither of us knows what to say.

- quality: neutral
  wary:
    - That's fine. It doesn't hurt, and it doesn't get near me.
    - I can nod at that and stay right where I am.
    - We're sort of circling. I'm helping us circle.
    - I can't tell yet whether they want the real version.
    - Nothing wrong with that. I was just hoping for a way in.
    - I'll say something pleasant back. That's easy.
  warm:
    - That's okay. Not everything has to be a big moment.
    - I'm still with them. I hope we don't drift too far.
    - It's just good having them here, whatever we talk about.
  withdrawn:
    - I'm still stuck on what they said before.
    - I'll nod. It's about all I've got.
    - We're going on as if that didn't hurt. It did.

# Something that he told, left unanswered or talked past
- quality: neutral
  after: gift
  wary:
    - I just gave away the best thing I own. I sort of hoped they'd ask what's going on with me.

- quality: miss
  after: gift
  skills: [ignoring]
  wary:
    - That's my grandmother's waffle iron, and we've already moved on. I guess I made it look like nothing.

- quality: neutral
  after: tab_rent
  wary:
    - I told them about the rent, and it went by as a joke. Well, I did tell it as one.

- quality: miss
  after: tab_rent
  skills: [ignoring]
  wary:
    - I've been too ashamed to tell anybody about the rent, and we just changed the subject.

- quality: neutral
  after: tab_problem
  wary:
    - Not much longer. I said that out loud, and it's still sitting there.
    - I can't get any closer than calling myself a problem. I need the plain question.
    - I meant it, about the math. I'd say so if I were asked right out.

- quality: miss
  after: tab_problem
  skills: [ignoring]
  wary:
    - I said I wouldn't be a problem much longer, and we moved on. Maybe it was too scary to pick up.
    - We're talking about something else, and I'm still back at not much longer.

- quality: neutral
  after: tab_list
  wary:
    - I told them about the list, and now I don't know what they think of it.

- quality: miss
  after: tab_list
  skills: [ignoring]
  wary:
    - Sixty-one things and three in the morning, and we're on to something else. I feel silly for saying it.

- quality: neutral
  after: tab_line
  wary:
    - I told them how close I came to calling. I was hoping they'd say, let's try it now.

- quality: miss
  after: tab_line
  skills: [ignoring]
  wary:
    - That was me asking for help with the call, in my sideways way. It went right by.

- quality: neutral
  after: tab_diner
  wary:
    - I just showed them the twelve-year-old. He's still standing there, waiting to hear something.

- quality: miss
  after: tab_diner
  skills: [ignoring]
  wary:
    - I finally told the braces story without the laugh, and it got skipped.

- quality: neutral
  after: tab_ankle
  wary:
    - I said I'd like to let people try. That was new, and I wanted somebody to notice.

- quality: miss
  after: tab_ankle
  skills: [ignoring]
  wary:
    - I was working something out about Wes and me, and the subject changed under me.

- quality: neutral
  after: gray_funny
  wary:
    - I said nothing's funny anymore. I think the pizza got more attention than that did.

- quality: miss
  after: gray_funny
  skills: [ignoring]
  wary:
    - I told them everything's gone gray, and we moved right along. I shouldn't have added the pizza.

- quality: neutral
  after: gray_thirty
  wary:
    - I said I don't see myself here in June. It's still hanging in the air.
    - I can't get any closer than the birthday. I need the plain question.
    - I meant it, about there being no picture. I'd say so if I were asked right out.

- quality: miss
  after: gray_thirty
  skills: [ignoring]
  wary:
    - I said I won't be around for my birthday, and we moved on. Maybe it was too scary to pick up.
    - We're talking about something else, and I'm still back at June.

- quality: neutral
  after: gray_act
  wary:
    - I admitted that I rehearse being me. Now I don't know which one of us should talk.

- quality: miss
  after: gray_act
  skills: [ignoring]
  wary:
    - I dropped the act for one minute, and the subject changed. It's tempting to put it back on.

- quality: neutral
  after: gray_knee
  wary:
    - I told them I can't say it to the doctor alone. I was hoping they'd catch the alone part.

- quality: miss
  after: gray_knee
  skills: [ignoring]
  wary:
    - I told the knee story and it slid by, same as it did at the doctor's.

- quality: neutral
  after: gray_barb
  wary:
    - It lifted once. I just remembered that, and I'd like somebody to remember it with me.

- quality: miss
  after: gray_barb
  skills: [ignoring]
  wary:
    - Barb was a hopeful thing to remember, and I don't get many. We went right past her.

- quality: neutral
  after: gray_card
  wary:
    - It's only four seconds and a wombat. I wanted to hear that it counts.

- quality: miss
  after: gray_card
  skills: [ignoring]
  wary:
    - I showed them the card, and they looked somewhere else. It's small, but it mattered to me.

- quality: neutral
  after: zoe_party
  wary:
    - I told them about the one shoe. I can't tell if they heard how bad that day was.

- quality: miss
  after: zoe_party
  skills: [ignoring]
  wary:
    - I missed my own niece's birthday, I finally said so, and we're on to something else.

- quality: neutral
  after: zoe_better
  wary:
    - Better off without me. I said it out loud, and it's still sitting there.
    - I can't get any closer than Zoe forgetting me. I need the plain question.
    - I grinned, but I meant it. I'd say so if I were asked right out.

- quality: miss
  after: zoe_better
  skills: [ignoring]
  wary:
    - I said they'd be better off without me, and we moved on. Maybe it was too scary to pick up.
    - We're talking about something else, and I'm still back at Zoe not remembering me.

- quality: neutral
  after: zoe_eulogy
  wary:
    - I said I never got to be sad about Yiayia. I was sort of asking if I could now.

- quality: miss
  after: zoe_eulogy
  skills: [ignoring]
  wary:
    - I brought up being sad, and the subject changed. That's what I was afraid would happen.

- quality: neutral
  after: zoe_nina
  wary:
    - I practically said I want Nina to know. I can't get from there to the phone by myself.

- quality: miss
  after: zoe_nina
  skills: [ignoring]
  wary:
    - I told them I watch my sister's calls ring out, and that went unanswered too.

- quality: neutral
  after: zoe_voicemail
  wary:
    - Nobody knows about that voicemail. I'd like to hear that it was okay to tell.

- quality: miss
  after: zoe_voicemail
  skills: [ignoring]
  wary:
    - That voicemail is the most private thing I've got, and it got stepped over.

- quality: neutral
  after: zoe_seven
  wary:
    - I just pictured next February with me in it. I wanted them to see it too.

- quality: miss
  after: zoe_seven
  skills: [ignoring]
  wary:
    - I said I want to be there for Zoe's waffles. That was big for me, and it went by.

- quality: neutral
  after: admits
  wary:
    - I just said suicide out loud. I need to know how that sat with them.

- quality: miss
  after: admits
  skills: [ignoring]
  wary:
    - I told them the biggest thing I've ever told anybody, and we changed the subject. I think it scared them.

- quality: neutral
  after: agrees_line
  wary:
    - I said yes to the crisis line, and my hands are shaking. I'd like to hear that we're still on.

- quality: miss
  after: agrees_line
  skills: [ignoring]
  wary:
    - I just agreed to call, and we're on something else. I'm still doing it, but I wanted company in the nerves.

- quality: neutral
  after: agrees_person
  wary:
    - I said I'd call Nina. I'd like to hear that they'll be next to me for it.

- quality: miss
  after: agrees_person
  skills: [ignoring]
  wary:
    - Saying yes to Nina took everything I had, and it went by. I still want to call her.

- quality: neutral
  after: agrees_care
  wary:
    - I said I'd go see somebody if they came too. I'm listening for the part where they're coming.

- quality: miss
  after: agrees_care
  skills: [ignoring]
  wary:
    - I just agreed to get seen, and the subject changed. I'm still going. I'd have liked a nod.

# Misses
- quality: miss
  skills: [advice]
  wary:
    - I've thought of that. Now it's one more thing I haven't managed to do.
    - They want it fixed so fast. I only wanted them to know about it.
    - I'll say thanks, and feel a little more like a project.
  withdrawn:
    - More instructions. I can't even lift the ones I've got.
    - They're so busy solving me that I've quit talking.

- quality: miss
  skills: [cliche]
  wary:
    - I wrote ads for five years. I know a slogan when I hear one.
    - That's what people say when they'd like the subject to be over.
    - They could have said that to anybody. I wanted something meant for me.
  withdrawn:
    - Another greeting card. I don't think they know what else to say.
    - I'll agree with it. That's the fastest way through.

- quality: miss
  skills: [minimising]
  wary:
    - Now I feel bad, and also stupid for feeling bad.
    - If that much sounds like nothing to them, I'd better not bring up more.
    - They need it to be small. I know how to make it look small.
  withdrawn:
    - It isn't small, and I'm tired of trying to prove it.
    - They want me cheered up. I can't do it, so I'll just be quiet.

- quality: miss
  skills: [prying]
  wary:
    - They want the details. I wanted them to ask about me.
    - I hadn't offered that, and now I want to cover up everything else.
    - That felt like being searched. I'd have shared more if they'd waited.
  withdrawn:
    - Still digging. I'm not handing over anything else.
    - I feel like a story they're going to tell somebody.

- quality: miss
  skills: [judging]
  wary:
    - That's the look I stayed home for six weeks to avoid.
    - It hurts more from somebody who knows me this well.
    - So there's a wrong way to feel, and I found it. Back to jokes.
  withdrawn:
    - I can't be honest and be graded at the same time.
    - I wanted my friend, and I got a review.

- quality: miss
  skills: [self_focus]
  wary:
    - And now I'm the one listening. That was quick.
    - They're trying to relate, I know. But mine just disappeared into theirs.
    - Now I have their feelings to look after too.
  withdrawn:
    - It's about them again. I'll just nod until Wes gets home.
    - There isn't room on this couch for both our stories.

- quality: miss
  skills: [pressure]
  wary:
    - The harder they pull, the more I lock up.
    - I was working up to it. Now I have to start over.
    - I know it's because they're worried. It still feels like being cornered.
  withdrawn:
    - I can't think with somebody leaning on me.
    - Ask me, and I might. Order me, and I just freeze.

- quality: miss
  skills: [ignoring]
  wary:
    - I said something real, and it went by like a commercial.
    - Maybe they didn't know what to say. Anything about it would have done.
    - Okay, we're not talking about that. I feel dumb for bringing it up.
  withdrawn:
    - Right past it again. I'll stop putting things out there.
    - I'm in the room, and I don't feel like I am.

- quality: miss
  wary:
    - Ow. Smile, Theo, it's quicker than explaining.
    - I don't think they meant it to hurt. It did, though.
    - I had the door open an inch, and that shut it.
    - That's not what I needed, and I don't know how to say so.
  withdrawn:
    - I don't have another round of this in me tonight.
    - I love them, and I'd like to stop talking now.
    - If they'd just say sorry, I think I could start again.

# Unscored
- quality: unscored
  wary:
    - I can't tell how they meant that. I'll wait for the next one.
    - That could be kind or not. I'm too tired to work it out.
    - I don't know what to do with that, so I'll leave it there.
    - Huh. I usually read a room better than this.
  withdrawn:
    - I can't tell if that was a peace offering. I'll wait.
