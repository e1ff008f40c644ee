# For a second trash night. Ruth knows how they parted, and does not quote what was said.

- id: reunion_remember_me
  needs: met_before
  heard:
    - Do you remember me?
    - Remember me, from last time?
    - do you know who i am
    - Do you recognize me?
    - You remember me, don't you?
    - It's me again, from next door.
    - I wasn't sure you'd remember me.
    - You haven't forgotten me, have you?
    - hi ruth its me again remember me
  wary:
    - "*She looks over her glasses.* Of course. You live next door, and you've seen me do this before."
    - "I lose track of the weeks, not the neighbors. We stood right here."
  warm:
    - "I should say I do. You're my trash night regular."
  withdrawn:
    - "I remember you perfectly well."

- id: reunion_who_am_i
  needs: met_before
  skills: [recall]
  heard:
    - Do you know who I am?
    - You know who I am, right?
    - do you remember who i am
    - Who am I?
    - Have you forgotten who I am?
    - Can you tell me who I am?
    - Ruth, do you know who I am?
    - i bet you dont remember who i am
  wary:
    - "You're next door, and we talked last trash night. It's only the name I can't lay hands on."
  withdrawn:
    - "I know just who you are."

- id: reunion_have_we_met
  needs: met_before
  heard:
    - Have we met before?
    - Have we talked before?
    - didnt we talk last week
    - Haven't we done this before?
    - Weren't we standing right here last trash night?
    - Is this the first time we've really talked?
    - Do you remember us talking out here?
    - We spoke the other evening, didn't we?
  wary:
    - "We talked on this very spot, last trash night. I believe I had on the same slippers."
    - "*She points at the curb.* Right here, over the same two bins. I have you marked present."
  warm:
    - "We've had one evening out here already, dear. One more and it's a club."
  withdrawn:
    - "We have spoken, yes."

- id: reunion_good_to_see
  needs: met_before
  heard:
    - It's good to see you again.
    - Nice to see you again, Ruth.
    - hello again
    - Hi again, Ruth.
    - I was hoping I'd run into you again.
    - glad i caught you
    - It's good to see you.
    - We meet again.
    - We have to stop meeting like this.
  wary:
    - "*She gets her face in order.* Hello again. You do have a knack for catching me at this."
    - "Same curb, same hour. I'm nothing if not regular."
  warm:
    - "It's good to see you, too. I'll admit I looked to see if your light was on."
  withdrawn:
    - "Good evening, again."

- id: reunion_since
  needs: met_before
  leads: true
  heard:
    - How have you been since last time?
    - How has your week been?
    - how have things been since we talked
    - How have you been getting on since I saw you?
    - Has this week been any easier?
    - What's it been like since last Tuesday?
    - Anything new since we last spoke?
    - Are you doing any better than last week?
    - How did the rest of your week go?
  wary:
    - "About the same, with fewer cards in the mail. Glenn has gone on being dead."
    - "*She tips a hand.* One fair day, one dreadful one, and the rest I couldn't tell apart."
  warm:
    - "It's been a long week. I had one good afternoon on Saturday, and I didn't know what to do with it."
    - "No easier, dear. But I did think, well, there's Tuesday."
  withdrawn:
    - "The week went by."

- id: reunion_thinking
  needs: met_before
  leads: true
  heard:
    - I was thinking about you this week.
    - I've been thinking about you since we talked.
    - You've been on my mind since last time.
    - been thinking about you all week
    - I kept thinking about our talk.
    - I've thought a lot about what you said last time.
    - I thought of you and Glenn the other day.
    - I wondered all week how you were doing.
  wary:
    - "*She looks surprised.* I'd supposed I went out of people's heads when I went in the house."
    - "That's kind. I've gone back over that evening a time or two myself."
  warm:
    - "That does me good. It's nice to have been somewhere besides that house, even in your head."
  withdrawn:
    - "I've thought about it too."

- id: reunion_what_we_said
  needs: met_before
  heard:
    - What did we talk about last time?
    - Do you remember what we talked about?
    - what were we talking about last week
    - Where did we leave off?
    - What did you tell me last time?
    - Remind me what we were saying last time.
    - Do you remember our conversation?
    - What was it you were telling me the other night?
  wary:
    - "It started with a bin and Glenn. I didn't take minutes, but I know how I felt going in."
    - "*She shakes her head.* I couldn't give it to you word for word. Nothing stays put this month."
  warm:
    - "Glenn, I expect. It generally is. Whatever I told you still stands, dear."
  withdrawn:
    - "I don't care to go back over it."

- id: reunion_what_i_said
  needs: met_before
  skills: [recall]
  heard:
    - What did I say last time?
    - Do you remember what I said last week?
    - what did i tell you last time
    - Do you remember what I told you the other night?
    - What was it I said last Tuesday?
    - Remind me what I said last time we talked.
    - What did I say to you last trash night?
    - do you recall what i said when we last spoke
  wary:
    - "I haven't kept the words. I never do, lately. I only keep how they left me."
    - "*She frowns.* That's a week ago, and I can't quote you. You'd have to tell me again."
  withdrawn:
    - "I won't be repeating it."

# How they parted
- id: reunion_parted_warmly
  needs: parted_warmly
  heard:
    - How did we leave things last time?
    - How did we part?
    - did it go ok last time
    - Are we on good terms?
    - Did our talk help at all last time?
    - Are you still angry with me?
    - Did I upset you last time?
    - Are we okay?
    - are you mad at me
  wary:
    - "I haven't a thing against you. We parted friends, and I went in feeling better than I came out."
    - "*She pats the bin.* You're in excellent standing. You did me good that night."
  warm:
    - "You were a comfort, dear. It lasted me most of Wednesday."
  withdrawn:
    - "Last time was very nice. That's what makes this a surprise."

- id: reunion_parted_coolly
  needs: parted_coolly
  heard:
    - How did we leave things last time?
    - How did we part?
    - did it go ok last time
    - Are we on good terms?
    - Did our talk help at all last time?
    - Are you still angry with me?
    - Did I upset you last time?
    - Are we okay?
    - are you mad at me
  wary:
    - "We were both very polite, and then I went in. No hard feelings, and not many of the other kind."
    - "*She shrugs.* I have no complaint against you. We just never got off the curb."
  warm:
    - "There was no harm done, and not much else. We're doing better tonight."
  withdrawn:
    - "Nothing much came of it."

- id: reunion_parted_badly
  needs: parted_badly
  heard:
    - How did we leave things last time?
    - How did we part?
    - did it go ok last time
    - Did our talk help at all last time?
    - Did I upset you last time?
    - What did I do wrong last time?
    - Did I hurt your feelings?
    - Was it something I said last week?
  wary:
    - "It went badly. I was hurt, and I went in and stood in the hall for some time."
    - "*She meets your eye.* I came out sad and I went in sore. I didn't need the extra."
  warm:
    - "It hurt, last time, I won't say it didn't. Tonight has been a good deal better."
  withdrawn:
    - "Badly, and you were there."

- id: reunion_still_angry
  needs: parted_badly
  heard:
    - Are you still angry with me?
    - are you mad at me
    - Are you still upset about last time?
    - Are we okay?
    - Are we on good terms?
    - Can you forgive me?
    - Do you hold it against me?
    - Are you still speaking to me?
    - Will you give me another chance?
  wary:
    - "I'm still a little tender. But I'm standing here, and I could have gone in."
    - "*She considers it.* It hasn't all worn off. I've always allowed a make-up, though."
  warm:
    - "I was sore all week, and I find I've about run out. We're all right."
  withdrawn:
    - "I haven't gotten over it, if that's the question."

# Sorry about last time
- id: reunion_sorry_warmly
  needs: parted_warmly
  quality: [hit, neutral]
  heard:
    - I'm sorry about last time.
    - Sorry if I said the wrong thing last week.
    - I want to apologize for the other night.
    - sorry about last tuesday
    - I hope I didn't overstep last time.
    - I feel bad about how our last talk went.
    - I'm sorry for what I said last time.
    - I owe you an apology for last week.
  wary:
    - "*She looks puzzled.* There's nothing to be sorry for. That was the best part of my week."
    - "Apology returned unopened. You did me nothing but good."
  warm:
    - "Oh, don't you dare be sorry for that evening. I've been living on it."
  withdrawn:
    - "It isn't last time that I mind."

- id: reunion_sorry_coolly
  needs: parted_coolly
  quality: [hit, neutral]
  heard:
    - I'm sorry about last time.
    - Sorry if I said the wrong thing last week.
    - I want to apologize for the other night.
    - sorry about last tuesday
    - I'm sorry I didn't know what to say last time.
    - I feel bad about how our last talk went.
    - I'm sorry for what I said last time.
    - I owe you an apology for last week.
  wary:
    - "*She waves it off.* You did no harm. Neither of us knew where to start, and I was no help."
    - "That's nice of you, but there's nothing on your record. We were only a bit stiff."
  warm:
    - "Never mind last time, dear. You came out again, and that's what I count."
  withdrawn:
    - "Last time was neither here nor there."

- id: reunion_sorry_badly
  needs: parted_badly
  quality: [hit, neutral]
  skills: [apology]
  heard:
    - I'm sorry about last time.
    - I'm sorry I hurt you last week.
    - I want to apologize for the other night.
    - sorry about last tuesday
    - I was thoughtless last time, and I'm sorry.
    - I feel bad about how our last talk went.
    - I'm sorry for what I said last time. It was unfair to you.
    - I owe you an apology for last week.
  wary:
    - "*She looks at you for a good while.* It did hurt. Thank you for not pretending it hadn't happened."
    - "Thank you. It's a week late, but I've accepted later."
  warm:
    - "I know you are, dear. I've taken it off your record."
  withdrawn:
    - "I hear you. I'll need a little more than a minute."

- id: reunion_regret_badly
  needs: parted_badly
  quality: [hit, neutral]
  heard:
    - I really am sorry about last time.
    - Sorry about last week.
    - I feel terrible about last time.
    - ive felt bad about it all week
    - I wish I could take back what I said last time.
    - I shouldn't have said that the other night.
    - I handled last week badly.
    - I never meant to hurt you last time.
  wary:
    - "*She nods once.* I believe you. It helps to know I wasn't the only one who took it home."
    - "Well, it stung, and I'm glad you know it. We needn't go on paying for it."
  warm:
    - "That's enough about last time, dear. I'd sooner have tonight."
  withdrawn:
    - "It was not a good evening, no."

- id: reunion_apology_first
  needs: parted_badly
  after: bins
  quality: [hit]
  skills: [apology]
  wary:
    - "*Her back unbends a little.* Well. Thank you. I'd been planning to be frosty until August."
    - "*She lets out a breath.* I didn't expect that, and I needed it. All right. We'll try again."
  withdrawn:
    - "That's a start."

# The same scene again
- id: reunion_again
  needs: met_before
  leads: true
  heard:
    - It happened again.
    - Wrong bin again?
    - oh no not the recycling again
    - The bins got you again, huh?
    - That's two weeks in a row.
    - Same thing as last week.
    - It caught you again, didn't it?
    - It must be hard having it happen all over again.
  wary:
    - "Two weeks running. And I did the very same thing, I turned around to tell Glenn."
    - "*She nods at the blue bin.* I had it written down, too. I'd thought a thing could only get you once."
  warm:
    - "Again, and in just the same spot. I'm beginning to think it isn't the bins."
  withdrawn:
    - "Yes. Again."

- id: reunion_schedule
  needs: met_before
  heard:
    - They changed the recycling week?
    - Wasn't it supposed to be this week?
    - why did they change the schedule
    - I thought recycling was this week.
    - When did they change it?
    - Did the township send a notice?
    - I didn't know they had moved it.
    - So when is recycling now?
  wary:
    - "The township put it back a week. I gather there was a notice, and notices were Glenn's job."
    - "It's next week now, for the blue. *She sniffs.* I was right for six whole days."
  withdrawn:
    - "It's been moved to next week."

- id: reunion_checking
  needs: met_before
  leads: true
  heard:
    - I came to check on you.
    - I wanted to see how you were after last time.
    - just checking in on you again
    - I said I'd come back, so here I am.
    - I came out on purpose when I heard the bins.
    - I thought I'd look in on you again.
    - I've been watching for you tonight.
    - I came back to see how you're doing.
  wary:
    - "*She tugs her cuffs down.* A second visit. Most people feel that once does it."
    - "That's good of you. I'm much as you left me, only a week further in."
  warm:
    - "You came back on purpose. *She has to look at the lilac.* Thank you, dear."
  withdrawn:
    - "Well, now you've checked."

- id: reunion_go_on
  needs: met_before
  leads: true
  heard:
    - Do you want to pick up where we left off?
    - I'd like to hear more of what you were telling me last time.
    - can we keep talking about glenn like last week
    - You didn't get to finish last time.
    - The timer cut us off last week.
    - Is there more you wanted to say last time?
    - I remember what you told me last time.
    - I haven't forgotten what you said about Glenn.
  wary:
    - "*She looks to see if you mean it.* Well. I never have come to the end of Glenn."
    - "I'd wondered if you would want any more. There's plenty."
  warm:
    - "Good, you've kept my place. I've been thinking of things all week."
  withdrawn:
    - "I think we'll leave last time where it is."

- id: reunion_last_casserole
  needs: met_before
  heard:
    - How was the casserole last week?
    - Did the casserole burn last time?
    - tuna noodle again
    - Is that another casserole in the oven?
    - Still working through the casseroles?
    - You've got the timer going again.
    - Same supper as last Tuesday?
    - Did you ever eat that tuna casserole?
  wary:
    - "I got through the last one, and was rash enough to praise it. So Marge has made another."
    - "*She pats her pocket.* Tuna noodle again. I survived the first, and Marge took it as encouragement."
  withdrawn:
    - "It's tuna again."

- id: reunion_next_week
  needs: met_before
  heard:
    - Same time next week?
    - Should we make this a regular thing?
    - this is becoming a habit
    - Will you be out here next Tuesday too?
    - Can we do this again next trash night?
    - I guess Tuesdays are our night now.
    - We could talk every week, if you like.
    - Shall I look for you again next week?
  wary:
    - "I'll be here as long as there's trash. We'll see how we go."
  warm:
    - "I'd like that. It would be nice to have a reason for Tuesday besides the garbage."
  withdrawn:
    - "I may start putting them out after dark."

- id: reunion_died_when
  needs: met_before
  heard:
    - When did Glenn die?
    - How long has it been?
    - when did he pass
    - Has it been a month yet?
    - How long ago did you lose him?
    - What day did it happen?
    - When did it happen?
    - Was it recent?
    - how long ago was that
  wary:
    - "It was a Monday in April. Not a month yet, by the calendar."
    - "He died in April. I still count it in weeks, the way you do with a baby."
  warm:
    - "A Monday in April. *She shakes her head.* It keeps getting farther off, and I haven't moved."
  withdrawn:
    - "In April."
