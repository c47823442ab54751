<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="af_ZA" sourcelanguage="en_GB">
<context>
    <name>AcceptDialog</name>
    <message>
        <source>Accept this shortlist</source>
        <translation>Aanvaar hierdie kortlys</translation>
    </message>
    <message>
        <source>The history will keep the files, your choices and the results as they are now. An accepted study can be read and exported, but not changed.</source>
        <translation>Die geskiedenis hou die lêers, u keuses en die resultate soos dit nou is. &apos;n Aanvaarde studie kan gelees en uitgevoer word, maar nie verander word nie.</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Aanvaar</translation>
    </message>
    <message>
        <source>&amp;Name of the study</source>
        <translation>&amp;Naam van die studie</translation>
    </message>
    <message>
        <source>Shortlist of %1</source>
        <translation>Kortlys van %1</translation>
    </message>
    <message>
        <source>P&amp;rotect the history with a passphrase (recommended)</source>
        <translation>&amp;Beskerm die geskiedenis met &apos;n wagfrase (aanbeveel)</translation>
    </message>
    <message>
        <source>Give the study a name.</source>
        <translation>Gee die studie &apos;n naam.</translation>
    </message>
    <message>
        <source>%1, revised %2</source>
        <translation>%1, hersien %2</translation>
    </message>
</context>
<context>
    <name>AnalysisTab</name>
    <message>
        <source>Use in the study</source>
        <translation>Gebruik in die studie</translation>
    </message>
    <message>
        <source>Save the tables…</source>
        <translation>Stoor die tabelle…</translation>
    </message>
    <message>
        <source>You cancelled this. Choose “Go on” below to start it again.</source>
        <translation>U het dit gekanselleer. Kies “Gaan voort” hieronder om dit weer te begin.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Besig om te bereken…</translation>
    </message>
    <message>
        <source>Use the selected row in the study</source>
        <translation>Gebruik die gekose ry in die studie</translation>
    </message>
    <message>
        <source>The study now uses “%1”. It was picked from this table, so its figures are optimistic; the remarks date from before.</source>
        <translation>Die studie gebruik nou “%1”. Dit is uit hierdie tabel gekies, dus is die syfers optimisties; die opmerkings dateer van vroeër.</translation>
    </message>
    <message>
        <source>The study now uses “%1”.</source>
        <translation>Die studie gebruik nou “%1”.</translation>
    </message>
    <message>
        <source>Save the tables</source>
        <translation>Stoor die tabelle</translation>
    </message>
    <message>
        <source>Every table as a workbook (*.xlsx);;The table in view (*.csv)</source>
        <translation>Al die tabelle as &apos;n werkboek (*.xlsx);;Die sigbare tabel (*.csv)</translation>
    </message>
</context>
<context>
    <name>ApplicantCard</name>
    <message>
        <source>What if a value were different?</source>
        <translation>Wat as &apos;n waarde anders was?</translation>
    </message>
    <message>
        <source>Each model&apos;s view</source>
        <translation>Elke model se siening</translation>
    </message>
    <message>
        <source>PDF file (*.pdf)</source>
        <translation>PDF-lêer (*.pdf)</translation>
    </message>
    <message>
        <source>Save these reasons as a page…</source>
        <translation>Stoor dié redes as &apos;n bladsy…</translation>
    </message>
    <message>
        <source>Save a page for an appeal or a meeting</source>
        <translation>Stoor &apos;n bladsy vir &apos;n appèl of &apos;n gesprek</translation>
    </message>
    <message>
        <source>reasons-%1</source>
        <translation>redes-%1</translation>
    </message>
    <message>
        <source>Save a page for an appeal…</source>
        <translation>Stoor &apos;n appèlbladsy…</translation>
    </message>
</context>
<context>
    <name>ApplicantPanel</name>
    <message>
        <source>Choose someone in the list to see what decided for them.</source>
        <translation>Kies iemand op die lys om te sien wat die deurslag gegee het.</translation>
    </message>
    <message>
        <source>Undo the override</source>
        <translation>Herroep die ingryping</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Gryp in…</translation>
    </message>
    <message>
        <source>Undo the decline</source>
        <translation>Herroep die weiering</translation>
    </message>
    <message>
        <source>Offer declined</source>
        <translation>Aanbod geweier</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ingryping</translation>
    </message>
    <message>
        <source>Give a place</source>
        <translation>Gee &apos;n plek</translation>
    </message>
    <message>
        <source>Withhold the place</source>
        <translation>Weerhou die plek</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Besluit deur</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Both appear in the shortlist and the committee pack.</source>
        <translation>Albei verskyn in die kortlys en die komiteepak.</translation>
    </message>
    <message>
        <source>Help declined</source>
        <translation>Hulp geweier</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Merk</translation>
    </message>
    <message>
        <source>Do not flag</source>
        <translation>Moenie merk nie</translation>
    </message>
    <message>
        <source>%1 is taken, whatever the list and the eligibility rules say. That counts towards the total, the budget and the quotas, so someone else may drop out.</source>
        <translation>%1 word geneem, ongeag wat die lys en die kwalifiseringsreëls sê. Dit tel by die totaal, die begroting en die kwotas, dus kan iemand anders afval.</translation>
    </message>
    <message>
        <source>%1 is not taken, and the next in line moves up.</source>
        <translation>%1 word nie geneem nie, en die volgende in die ry skuif op.</translation>
    </message>
</context>
<context>
    <name>AssumptionsPage</name>
    <message>
        <source>Assumptions</source>
        <translation>Aannames</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Oorsig</translation>
    </message>
    <message>
        <source>Each check in detail</source>
        <translation>Elke toets in detail</translation>
    </message>
    <message>
        <source>Final choice of models</source>
        <translation>Finale keuse van modelle</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>Wys die besonderhede</translation>
    </message>
    <message>
        <source>The check to show</source>
        <translation>Die toets om te wys</translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation>Verander die perke</translation>
    </message>
    <message>
        <source>Durbin-Watson, at least</source>
        <translation>Durbin-Watson, minstens</translation>
    </message>
    <message>
        <source>Durbin-Watson, at most</source>
        <translation>Durbin-Watson, hoogstens</translation>
    </message>
    <message>
        <source>Variance inflation (VIF), below</source>
        <translation>Variansie-inflasie (VIF), onder</translation>
    </message>
    <message>
        <source>Box-Tidwell p-value, at least</source>
        <translation>Box-Tidwell-p-waarde, minstens</translation>
    </message>
    <message>
        <source>A model whose assumptions are not all met can still predict well. The next step tests each one, and gives little weight to those that do badly.</source>
        <translation>&apos;n Model kan goed voorspel al geld al sy aannames nie. Die volgende stap toets elkeen, en gee min gewig aan dié wat swak vaar.</translation>
    </message>
    <message>
        <source>Nothing violated</source>
        <translation>Niks oortree nie</translation>
    </message>
    <message>
        <source>Violated: %1</source>
        <translation>Oortree: %1</translation>
    </message>
    <message>
        <source>Your data passes every check. Only you can confirm that its values were recorded rightly.</source>
        <translation>U data slaag elke toets. Net u kan bevestig dat die waardes reg aangeteken is.</translation>
    </message>
    <message>
        <source>Your data meets every assumption of your models.</source>
        <translation>U data voldoen aan al u modelle se aannames.</translation>
    </message>
    <message>
        <source>What is assumed: %1
What was found: %2</source>
        <translation>Wat aangeneem word: %1
Wat gevind is: %2</translation>
    </message>
    <message>
        <source>Assumptions by model</source>
        <translation>Aannames per model</translation>
    </message>
    <message>
        <source>It is about 2 when the model&apos;s errors for neighbouring students have nothing to do with each other.</source>
        <translation>Dit is sowat 2 wanneer die model se foute vir naburige studente niks met mekaar te doen het nie.</translation>
    </message>
    <message>
        <source>It is 1 for a predictor that repeats no other, and grows as they overlap.</source>
        <translation>Dit is 1 vir &apos;n voorspeller wat geen ander herhaal nie, en groei namate hulle oorvleuel.</translation>
    </message>
    <message>
        <source>A smaller p-value means that a number&apos;s effect bends, where the logistic regression assumes a straight line.</source>
        <translation>&apos;n Kleiner p-waarde beteken dat &apos;n getal se effek buig, waar die logistiese regressie &apos;n reguit lyn aanneem.</translation>
    </message>
    <message>
        <source>Your data does not meet %1 of the %2 assumptions. That is common, and you can go on: the next step tests each model, and gives a poor one little say.</source>
        <translation>U data voldoen nie aan %1 van die %2 aannames nie. Dit is algemeen, en u kan voortgaan: die volgende stap toets elke model, en gee &apos;n swak een min seggenskap.</translation>
    </message>
</context>
<context>
    <name>BudgetCard</name>
    <message>
        <source>Budget and waiting list</source>
        <translation>Begroting en waglys</translation>
    </message>
    <message>
        <source>With a budget, the list is funded from the top for as far as the money goes, and within the places if you set any.</source>
        <translation>Met &apos;n begroting word die lys van bo af befonds so ver as die geld strek, en binne die getal plekke as u dit stel.</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>Geen begroting</translation>
    </message>
    <message>
        <source>Found automatically</source>
        <translation>Outomaties gevind</translation>
    </message>
    <message>
        <source>A fifth of those selected</source>
        <translation>&apos;n Vyfde van die gekoses</translation>
    </message>
    <message>
        <source>Column of costs</source>
        <translation>Kolom met koste</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Begroting</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>Waglys</translation>
    </message>
    <message>
        <source>Marks to compare with</source>
        <translation>Punte om mee te vergelyk</translation>
    </message>
</context>
<context>
    <name>Care</name>
    <message>
        <source>Unlock the history</source>
        <translation>Ontsluit die geskiedenis</translation>
    </message>
    <message>
        <source>It stays unlocked until you close Shortlister. The log will name you for what you do in it.</source>
        <translation>Dit bly oop totdat u Shortlister toemaak. Die logboek noem u by wat u daarin doen.</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>&amp;Ontsluit</translation>
    </message>
    <message>
        <source>Set a new passphrase</source>
        <translation>Stel &apos;n nuwe wagfrase</translation>
    </message>
    <message>
        <source>Everything in the history is encrypted with it. Earlier backups stay as they were.</source>
        <translation>Alles in die geskiedenis word daarmee geënkripteer. Vroeëre rugsteune bly soos dit was.</translation>
    </message>
    <message>
        <source>&amp;Set passphrase</source>
        <translation>&amp;Stel wagfrase</translation>
    </message>
    <message>
        <source>Retention period</source>
        <translation>Bewaartydperk</translation>
    </message>
    <message>
        <source>Older studies are marked as due for deletion. Nothing is deleted until you do so yourself.</source>
        <translation>Ouer studies word gemerk as gereed om geskrap te word. Niks word geskrap voordat u dit self doen nie.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Stoor</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Geen perk</translation>
    </message>
    <message>
        <source>&amp;Years to keep a study</source>
        <translation>&amp;Jare om &apos;n studie te hou</translation>
    </message>
    <message>
        <source>Delete a study</source>
        <translation>Skrap &apos;n studie</translation>
    </message>
    <message>
        <source>“%1” will be taken out of the history, with its files, results and outcomes. This cannot be undone.</source>
        <translation>“%1” word met sy lêers, resultate en uitkomste uit die geskiedenis verwyder. Dit kan nie ontdoen word nie.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>&amp;Skrap vir goed</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Herstel &apos;n rugsteun</translation>
    </message>
    <message>
        <source>%1 will be checked and take the history&apos;s place. The present file is kept beside it, under another name.</source>
        <translation>%1 word nagegaan en neem die geskiedenis se plek in. Die huidige lêer word onder &apos;n ander naam daarby gehou.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Herstel</translation>
    </message>
    <message>
        <source>Continue where you left off?</source>
        <translation>Gaan voort waar u opgehou het?</translation>
    </message>
    <message>
        <source>%1 was kept, with its files and your choices. It stays under History until you continue or discard it.</source>
        <translation>%1 is met die lêers en u keuses gehou. Dit bly onder Geskiedenis totdat u daarmee voortgaan of dit weggooi.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Gaan voort</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie nou nie</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Lêers: %1</translation>
    </message>
    <message>
        <source>The files and choices of that unfinished work will be taken out of the history.</source>
        <translation>Die lêers en keuses van daardie onvoltooide werk word uit die geskiedenis verwyder.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Gooi dit weg</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Gooi weg</translation>
    </message>
</context>
<context>
    <name>CategoriesPanel</name>
    <message>
        <source>Categories</source>
        <translation>Kategorieë</translation>
    </message>
    <message>
        <source>The category to merge it into</source>
        <translation>Die kategorie om dit by te voeg</translation>
    </message>
    <message>
        <source>Merge the selected one into</source>
        <translation>Voeg die gekose een saam met</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Skuif op</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Skuif af</translation>
    </message>
    <message>
        <source>Category, lowest first</source>
        <translation>Kategorie, laagste eerste</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>“%1” may be a misspelling of “%2”.</source>
        <translation>“%1” is dalk &apos;n spelfout vir “%2”.</translation>
    </message>
    <message>
        <source>Merge them</source>
        <translation>Voeg saam</translation>
    </message>
    <message>
        <source>Merged by you: %1</source>
        <translation>Deur u saamgevoeg: %1</translation>
    </message>
    <message>
        <source>Undo the merges</source>
        <translation>Ontdoen die samevoegings</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Save this chart as a picture</source>
        <translation>Stoor hierdie grafiek as &apos;n prent</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Stoor die grafiek</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>grafiek</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Prente (*.png)</translation>
    </message>
</context>
<context>
    <name>ChoiceCard</name>
    <message>
        <source>“%1” is not a number. Type it like %2.</source>
        <translation>“%1” is nie &apos;n getal nie. Tik dit soos %2.</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Kies &apos;n kolom</translation>
    </message>
    <message>
        <source>Choose a column first.</source>
        <translation>Kies eers &apos;n kolom.</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>Settings for %1</source>
        <translation>Instellings vir %1</translation>
    </message>
    <message>
        <source>“%1” cannot be used for “%2”, so nothing was changed.</source>
        <translation>“%1” kan nie vir “%2” gebruik word nie, dus is niks verander nie.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Soort</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Getal</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Ordered category</source>
        <translation>Geordende kategorie</translation>
    </message>
    <message>
        <source>Sensitive: audited for fairness, and off unless you tick it</source>
        <translation>Sensitief: vir billikheid geoudit, en af tensy u dit merk</translation>
    </message>
    <message>
        <source>Better values</source>
        <translation>Beter waardes</translation>
    </message>
    <message>
        <source>Let the past students decide</source>
        <translation>Laat die vorige studente beslis</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>Hoër is beter</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Laer is beter</translation>
    </message>
    <message>
        <source>Also means unknown</source>
        <translation>Beteken ook onbekend</translation>
    </message>
    <message>
        <source>Such as: -99; not asked</source>
        <translation>Soos: -99; nie gevra nie</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Geen perk</translation>
    </message>
    <message>
        <source>Group, starting at</source>
        <translation>Groepeer, vanaf</translation>
    </message>
    <message>
        <source>Where the intervals start</source>
        <translation>Waar die intervalle begin</translation>
    </message>
    <message>
        <source>Allowed range</source>
        <translation>Toegelate bereik</translation>
    </message>
    <message>
        <source>Least allowed</source>
        <translation>Laagste toegelaat</translation>
    </message>
    <message>
        <source>to</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>Most allowed</source>
        <translation>Hoogste toegelaat</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Vermenigvuldig met</translation>
    </message>
    <message>
        <source>Factor for the past students</source>
        <translation>Faktor vir die vorige studente</translation>
    </message>
    <message>
        <source>Factor for the applicants</source>
        <translation>Faktor vir die aansoekers</translation>
    </message>
    <message>
        <source>The applicants really differ this much from the past</source>
        <translation>Die aansoekers verskil werklik soveel van vroeër</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>In doubt, 1,250 is</source>
        <translation>By twyfel is 1,250</translation>
    </message>
    <message>
        <source>Asked about</source>
        <translation>Vra my</translation>
    </message>
    <message>
        <source>1250 (decimal point)</source>
        <translation>1250 (desimale punt)</translation>
    </message>
    <message>
        <source>1¼ (decimal comma)</source>
        <translation>1¼ (desimale komma)</translation>
    </message>
    <message>
        <source>In doubt, 01/02 is</source>
        <translation>By twyfel is 01/02</translation>
    </message>
    <message>
        <source>1 February</source>
        <translation>1 Februarie</translation>
    </message>
    <message>
        <source>2 January</source>
        <translation>2 Januarie</translation>
    </message>
    <message>
        <source>Equal steps, or such as: 50; 60; 70</source>
        <translation>Gelyke stappe, of soos: 50; 60; 70</translation>
    </message>
</context>
<context>
    <name>Compared</name>
    <message>
        <source>Compare two studies</source>
        <translation>Vergelyk twee studies</translation>
    </message>
    <message>
        <source>See who moved from the first list to the second, and which settings differ.</source>
        <translation>Sien wie van die eerste lys na die tweede geskuif het, en watter instellings verskil.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergelyk</translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation>&amp;Eerste</translation>
    </message>
    <message>
        <source>&amp;Second</source>
        <translation>&amp;Tweede</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>Van “%1” na “%2”</translation>
    </message>
    <message>
        <source>Who moved</source>
        <translation>Wie geskuif het</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Wat verskil</translation>
    </message>
</context>
<context>
    <name>CriteriaCard</name>
    <message>
        <source>Criteria</source>
        <translation>Kriteria</translation>
    </message>
    <message>
        <source>The likeliest graduate may need the money least. Add need, an interview or anything else that the committee weighs beside the chance of success.</source>
        <translation>Wie die waarskynlikste sal gradueer, het die geld dalk die minste nodig. Voeg behoefte, &apos;n onderhoud of enigiets by wat die komitee naas die kans op sukses oorweeg.</translation>
    </message>
    <message>
        <source>How much the criterion counts beside the others. Twice the weight counts twice.</source>
        <translation>Hoeveel die kriterium naas die ander tel. Dubbel die gewig tel dubbel.</translation>
    </message>
    <message>
        <source>A difference up to this is too small to matter. It is in the column&apos;s own units.</source>
        <translation>&apos;n Verskil tot hier is te klein om saak te maak. Dit is in die kolom se eie eenhede.</translation>
    </message>
    <message>
        <source>A difference of this size counts in full, and a smaller one in proportion. If you leave it empty, it follows from how widely the values are spread.</source>
        <translation>&apos;n Verskil van hierdie grootte tel ten volle, en &apos;n kleiner een na verhouding. As u dit leeg laat, volg dit uit hoe wyd die waardes versprei is.</translation>
    </message>
    <message>
        <source>Whoever trails another by this much here never counts as their equal or better, however well they do on the other criteria.</source>
        <translation>Wie hier soveel agter &apos;n ander is, tel nooit as gelyk of beter nie, hoe goed die ander kriteria ook al lyk.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Voeg by</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewig</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gelykop</translation>
    </message>
    <message>
        <source>Clear lead</source>
        <translation>Voorsprong</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>Veto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwyder</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 eerste</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Outomaties</translation>
    </message>
    <message>
        <source>Two chances differ by 100 points at most.</source>
        <translation>Twee kanse verskil met hoogstens 100 punte.</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Hoogste eerste</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Laagste eerste</translation>
    </message>
    <message>
        <source>The criterion&apos;s column</source>
        <translation>Die kriterium se kolom</translation>
    </message>
    <message>
        <source>Who comes first</source>
        <translation>Wie eerste kom</translation>
    </message>
    <message>
        <source>Add anything that advisers weigh beside the risk of leaving.</source>
        <translation>Voeg enigiets by wat adviseurs naas die risiko van uitval in ag neem.</translation>
    </message>
</context>
<context>
    <name>DeriveDialog</name>
    <message>
        <source>Derive a column</source>
        <translation>Lei &apos;n kolom af</translation>
    </message>
    <message>
        <source>Add the column</source>
        <translation>Voeg die kolom by</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Such as: Income per person</source>
        <translation>Soos: Inkomste per persoon</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Berekening</translation>
    </message>
    <message>
        <source>Ratio: the first ÷ the second</source>
        <translation>Verhouding: die eerste ÷ die tweede</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Mean of the values that are there</source>
        <translation>Gemiddelde van die waardes wat daar is</translation>
    </message>
    <message>
        <source>Difference: the first − the second</source>
        <translation>Verskil: die eerste − die tweede</translation>
    </message>
    <message>
        <source>Year of a date</source>
        <translation>Jaar van &apos;n datum</translation>
    </message>
    <message>
        <source>Age: from a date of birth and a date of entry</source>
        <translation>Ouderdom: uit &apos;n geboortedatum en &apos;n toetreedatum</translation>
    </message>
    <message>
        <source>Another column</source>
        <translation>Nog &apos;n kolom</translation>
    </message>
    <message>
        <source>Born on</source>
        <translation>Gebore op</translation>
    </message>
    <message>
        <source>Age counted on</source>
        <translation>Ouderdom getel op</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Kolom %1</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Discard my choices</source>
        <translation>Gooi my keuses weg</translation>
    </message>
    <message>
        <source>Your choices in this study have not been saved. You can keep them in a small file, called a recipe.</source>
        <translation>U keuses in hierdie studie is nie gestoor nie. U kan dit in &apos;n klein lêer hou, wat &apos;n resep genoem word.</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>Stoor die resep…</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.xlsm *.xls *.ods *.csv *.tsv *.txt *.arff);;All files (*)</source>
        <translation>Tabelle (*.xlsx *.xlsm *.xls *.ods *.csv *.tsv *.txt *.arff);;Alle lêers (*)</translation>
    </message>
</context>
<context>
    <name>EntryList</name>
    <message>
        <source>Remove</source>
        <translation>Verwyder</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Excel workbook (*.xlsx);;CSV file (*.csv)</source>
        <translation>Excel-werkboek (*.xlsx);;CSV-lêer (*.csv)</translation>
    </message>
    <message>
        <source>Export the whole list</source>
        <translation>Voer die hele lys uit</translation>
    </message>
    <message>
        <source>shortlist</source>
        <translation>kortlys</translation>
    </message>
    <message>
        <source>Only the people who are taken</source>
        <translation>Net die mense wat geneem word</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>gekies</translation>
    </message>
    <message>
        <source>Committee pack</source>
        <translation>Komiteepak</translation>
    </message>
    <message>
        <source>committee-pack</source>
        <translation>komiteepak</translation>
    </message>
    <message>
        <source>PDF file (*.pdf)</source>
        <translation>PDF-lêer (*.pdf)</translation>
    </message>
    <message>
        <source>List as CSV with decimal commas</source>
        <translation>Lys as CSV met desimale kommas</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>CSV-lêer (*.csv)</translation>
    </message>
    <message>
        <source>Summary of the figures</source>
        <translation>Opsomming van die syfers</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>opsomming</translation>
    </message>
    <message>
        <source>JSON file (*.json)</source>
        <translation>JSON-lêer (*.json)</translation>
    </message>
    <message>
        <source>&amp;Export the list…</source>
        <translation>Voer lys &amp;uit…</translation>
    </message>
    <message>
        <source>&amp;Other exports</source>
        <translation>A&amp;nder uitvoere</translation>
    </message>
    <message>
        <source>Recipe of your choices</source>
        <translation>Resep van u keuses</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>Voer &amp;uit</translation>
    </message>
</context>
<context>
    <name>FairnessPanel</name>
    <message>
        <source>Include in the exports</source>
        <translation>Sluit by die uitvoere in</translation>
    </message>
    <message>
        <source>The groups in this list</source>
        <translation>Die groepe op hierdie lys</translation>
    </message>
    <message>
        <source>The groups among past students</source>
        <translation>Die groepe onder vorige studente</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Kies &apos;n kolom</translation>
    </message>
    <message>
        <source>Sensitive columns and ages are always included.</source>
        <translation>Sensitiewe kolomme en ouderdomme word altyd ingesluit.</translation>
    </message>
    <message>
        <source>Compare groups by</source>
        <translation>Vergelyk groepe volgens</translation>
    </message>
</context>
<context>
    <name>FileCard</name>
    <message>
        <source>File</source>
        <translation>Lêer</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blad</translation>
    </message>
    <message>
        <source>The file as it was read</source>
        <translation>Die lêer soos dit gelees is</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Vervang…</translation>
    </message>
    <message>
        <source>One row for each former student, with a column that says what became of them. You may give a file for each year.</source>
        <translation>Een ry vir elke vorige student, met &apos;n kolom wat sê wat van hulle geword het. U kan &apos;n lêer vir elke jaar gee.</translation>
    </message>
    <message>
        <source>or drop it here: Excel, OpenDocument, CSV or ARFF</source>
        <translation>of sleep dit hierheen: Excel, OpenDocument, CSV of ARFF</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Kies &apos;n lêer…</translation>
    </message>
    <message>
        <source>The row that holds the column names</source>
        <translation>Die ry met die kolomname</translation>
    </message>
    <message>
        <source>Header: row </source>
        <translation>Opskrif: ry </translation>
    </message>
    <message>
        <source>Header: found</source>
        <translation>Opskrif: gevind</translation>
    </message>
    <message>
        <source>The sheet that is read</source>
        <translation>Die blad wat gelees word</translation>
    </message>
    <message>
        <source>Add the file of another year</source>
        <translation>Voeg nog &apos;n jaar se lêer by</translation>
    </message>
    <message>
        <source>Remove this file from the study</source>
        <translation>Verwyder hierdie lêer uit die studie</translation>
    </message>
    <message>
        <source>Choose the past students</source>
        <translation>Kies die vorige studente</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>New applicants</source>
        <translation>Nuwe aansoekers</translation>
    </message>
    <message>
        <source>%1 (file %2 of %3)</source>
        <translation>%1 (lêer %2 van %3)</translation>
    </message>
    <message>
        <source>Choose a sheet</source>
        <translation>Kies &apos;n blad</translation>
    </message>
    <message>
        <source>One row for each person to rank, with the same columns as the past students but no outcome.</source>
        <translation>Een ry vir elke persoon wat gerangskik moet word, met dieselfde kolomme as die vorige studente maar sonder uitkoms.</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Files</source>
        <translation>Lêers</translation>
    </message>
    <message>
        <source>Swap the files</source>
        <translation>Ruil die lêers om</translation>
    </message>
    <message>
        <source>Match columns…</source>
        <translation>Pas kolomme…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Probeer die voorbeeld</translation>
    </message>
    <message>
        <source>Use a saved recipe…</source>
        <translation>Gebruik &apos;n resep…</translation>
    </message>
    <message>
        <source>Award bursaries</source>
        <translation>Ken beurse toe</translation>
    </message>
    <message>
        <source>Find students at risk</source>
        <translation>Vind risikostudente</translation>
    </message>
    <message>
        <source>Purpose:</source>
        <translation>Doel:</translation>
    </message>
    <message>
        <source>Choose a file of past students to learn from, and a file of applicants to rank.</source>
        <translation>Kies &apos;n lêer met vorige studente om uit te leer, en &apos;n lêer met aansoekers om te rangskik.</translation>
    </message>
    <message>
        <source>The files are read, but something needs your answer.</source>
        <translation>Die lêers is gelees, maar iets wag op u antwoord.</translation>
    </message>
    <message>
        <source>The past students are read (%1). Choose the applicants now, or go on without them.</source>
        <translation>Die vorige studente is gelees (%1). Kies nou die aansoekers, of gaan sonder hulle voort.</translation>
    </message>
    <message>
        <source>Both files are read and fit together (past students: %1, applicants: %2).</source>
        <translation>Albei lêers is gelees en pas bymekaar (vorige studente: %1, aansoekers: %2).</translation>
    </message>
    <message>
        <source>Choose a file of past students to learn from, and a file of current students.</source>
        <translation>Kies &apos;n lêer met vorige studente om uit te leer, en &apos;n lêer met huidige studente.</translation>
    </message>
    <message>
        <source>The past students are read (%1). Choose the current students now, or go on without them.</source>
        <translation>Die vorige studente is gelees (%1). Kies nou die huidige studente, of gaan sonder hulle voort.</translation>
    </message>
    <message>
        <source>Both files are read and fit together (past students: %1, current students: %2).</source>
        <translation>Albei lêers is gelees en pas bymekaar (vorige studente: %1, huidige studente: %2).</translation>
    </message>
    <message>
        <source>A file cannot be read. The reason stands under its name; replace it or remove it.</source>
        <translation>&apos;n Lêer kan nie gelees word nie. Die rede staan onder sy naam; vervang of verwyder dit.</translation>
    </message>
</context>
<context>
    <name>FindingView</name>
    <message>
        <source>Correct or confirm a value…</source>
        <translation>Korrigeer of bevestig &apos;n waarde…</translation>
    </message>
    <message>
        <source>I have looked over the values in my files</source>
        <translation>Ek het die waardes in my lêers nagegaan</translation>
    </message>
    <message>
        <source>What is assumed: %1</source>
        <translation>Wat aangeneem word: %1</translation>
    </message>
    <message>
        <source>%1 (in part)</source>
        <translation>%1 (gedeeltelik)</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>U het: %1</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>Perk: %1</translation>
    </message>
    <message>
        <source>The check&apos;s figures</source>
        <translation>Die toets se syfers</translation>
    </message>
</context>
<context>
    <name>FollowUpView</name>
    <message>
        <source>Predicted against actual</source>
        <translation>Voorspel teenoor werklik</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Wat om te wys</translation>
    </message>
    <message>
        <source>No outcome is known yet. Once students have finished or left, choose “Add outcomes” and a file with their IDs and what became of them. The rest can follow later.</source>
        <translation>Geen uitkoms is nog bekend nie. Sodra studente klaargemaak of uitgeval het, kies “Voeg uitkomste by” en &apos;n lêer met hul ID&apos;s en wat van hulle geword het. Die res kan later volg.</translation>
    </message>
    <message>
        <source>Predicted and actual success</source>
        <translation>Voorspelde en werklike sukses</translation>
    </message>
    <message>
        <source>Share who succeed</source>
        <translation>Deel wat slaag</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Voorspel</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Werklik</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Close</source>
        <translation>Maak toe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Kanselleer</translation>
    </message>
</context>
<context>
    <name>GapsPage</name>
    <message>
        <source>Gaps and models</source>
        <translation>Leemtes en modelle</translation>
    </message>
    <message>
        <source>Past students with a gap</source>
        <translation>Vorige studente met &apos;n leemte</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Leemte</translation>
    </message>
    <message>
        <source>An empty or unusable cell in a column that the models use. Only past students can be left out: every applicant is ranked, with a note where a value was filled in.</source>
        <translation>&apos;n Leë of onbruikbare sel in &apos;n kolom wat die modelle gebruik. Net vorige studente kan weggelaat word: elke aansoeker word gerangskik, met &apos;n nota waar &apos;n waarde ingevul is.</translation>
    </message>
    <message>
        <source>Fill the gaps with a typical value (recommended)</source>
        <translation>Vul die leemtes met &apos;n tipiese waarde (aanbeveel)</translation>
    </message>
    <message>
        <source>Leave those students out of training</source>
        <translation>Laat dié studente uit die opleiding</translation>
    </message>
    <message>
        <source>What fills the selected column&apos;s gaps</source>
        <translation>Wat die gekose kolom se leemtes vul</translation>
    </message>
    <message>
        <source>Typical value</source>
        <translation>Tipiese waarde</translation>
    </message>
    <message>
        <source>The mean is the average, the median the middle value, and the mode the commonest. “By skew” takes the mean, unless a few extreme values pull on it, as with incomes; then it takes the median. A category always takes its mode.</source>
        <translation>Die gemiddelde is die som gedeel deur die aantal, die mediaan die middelste waarde, en die modus die algemeenste. “Volgens skeefheid” neem die gemiddelde, tensy &apos;n paar uiterste waardes dit skeef trek, soos by inkomste; dan neem dit die mediaan. &apos;n Kategorie kry altyd sy modus.</translation>
    </message>
    <message>
        <source>Tell the models which values were missing</source>
        <translation>Sê vir die modelle watter waardes ontbreek het</translation>
    </message>
    <message>
        <source>Models that learn from your past students</source>
        <translation>Modelle wat by u vorige studente leer</translation>
    </message>
    <message>
        <source>By skew</source>
        <translation>Volgens skeefheid</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Gemiddelde</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediaan</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Counting the gaps…</source>
        <translation>Tel die leemtes…</translation>
    </message>
    <message>
        <source>Your files have no gaps in the columns that the models use.</source>
        <translation>U lêers het geen leemtes in die kolomme wat die modelle gebruik nie.</translation>
    </message>
    <message>
        <source>Gaps were found for %1 of your %2 past students. They will be filled in, so nobody is left out.</source>
        <translation>%1 van u %2 vorige studente het leemtes. Dit word ingevul, dus word niemand weggelaat nie.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuut</translation>
    </message>
    <message>
        <source>Filled with</source>
        <translation>Gevul met</translation>
    </message>
    <message>
        <source>The columns with the most gaps</source>
        <translation>Die kolomme met die meeste leemtes</translation>
    </message>
    <message>
        <source>Gaps by column</source>
        <translation>Leemtes per kolom</translation>
    </message>
    <message>
        <source>Share with a gap</source>
        <translation>Deel met &apos;n leemte</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Nuwe lêer</translation>
    </message>
    <message>
        <source>Fill “%1” with</source>
        <translation>Vul “%1” met</translation>
    </message>
    <message>
        <source>There are none, so this choice changes nothing.</source>
        <translation>Daar is geen, dus verander hierdie keuse niks.</translation>
    </message>
    <message>
        <source>How each column is filled</source>
        <translation>Hoe elke kolom gevul word</translation>
    </message>
    <message>
        <source>More models</source>
        <translation>Meer modelle</translation>
    </message>
    <message>
        <source>Only the new file has gaps. These are filled in, and noted on the list.</source>
        <translation>Net die nuwe lêer het leemtes. Dit word ingevul en op die lys aangeteken.</translation>
    </message>
    <message>
        <source>Because of gaps, %1 of your %2 past students will be left out of training. Everyone in the new file is still ranked.</source>
        <translation>Weens leemtes word %1 van u %2 vorige studente uit die opleiding gelaat. Almal in die nuwe lêer word steeds gerangskik.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Accuracy</source>
        <translation>Akkuraatheid</translation>
    </message>
    <message>
        <source>The share of students whose outcome was predicted rightly. Compare it with the share that you would get right by predicting the same for everyone.</source>
        <translation>Die deel van die studente wie se uitkoms reg voorspel is. Vergelyk dit met die deel wat u reg sou kry deur vir almal dieselfde te voorspel.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Take one student who succeeded and one who did not. The AUC is how often the first is given the higher chance: 0.5 is a coin toss, and 1 is perfect.</source>
        <translation>Neem een student wat geslaag het en een wat nie het nie. Die AUC is hoe dikwels die eerste die hoër kans kry: 0,5 is kruis of munt, en 1 is perfek.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrasie</translation>
    </message>
    <message>
        <source>Whether chances can be taken at face value: of the students who were given 70%, about 70 in 100 should succeed.</source>
        <translation>Of kanse letterlik opgeneem kan word: van die studente wat 70% gekry het, behoort sowat 70 uit 100 te slaag.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Kans</translation>
    </message>
    <message>
        <source>How many of 100 past students like this one succeeded, as far as the models can tell. It is no verdict on the person.</source>
        <translation>Hoeveel van 100 vorige studente soos hierdie een geslaag het, sover die modelle kan sê. Dit is geen oordeel oor die persoon nie.</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>The models&apos; views joined into one. It is usually steadier than any one of them, and the list is made from it.</source>
        <translation>Die modelle se sienings tot een verenig. Dit is gewoonlik bestendiger as enige een van hulle, en die lys word daaruit gemaak.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Voue</translation>
    </message>
    <message>
        <source>The past students are dealt into equal groups, called folds. Each fold in turn is predicted by models that learned from the others.</source>
        <translation>Die vorige studente word in gelyke groepe, voue genoem, verdeel. Elke vou word om die beurt voorspel deur modelle wat by die ander geleer het.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Teruggehou</translation>
    </message>
    <message>
        <source>Hidden from the models while they learned, so that predicting these students is as hard as predicting new applicants.</source>
        <translation>Vir die modelle weggesteek terwyl hulle geleer het, sodat hierdie studente so moeilik is om te voorspel as nuwe aansoekers.</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Waarskynlike bereik</translation>
    </message>
    <message>
        <source>With other students the figure would differ a little. A range made this way holds the true figure about 95 times in 100.</source>
        <translation>Met ander studente sou die syfer effens verskil. So &apos;n bereik bevat die ware syfer sowat 95 uit 100 keer.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Vlak</translation>
    </message>
    <message>
        <source>A step of the ranking, with 1 at the top. Students share a level when the evidence does not clearly put one ahead of another.</source>
        <translation>&apos;n Trap van die ranglys, met 1 bo. Studente deel &apos;n vlak wanneer die gegewens nie een duidelik voor &apos;n ander plaas nie.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Saadgetal</translation>
    </message>
    <message>
        <source>The number that all random draws start from. The same files, choices and seed always give the same list.</source>
        <translation>Die getal waarby alle ewekansige trekkings begin. Dieselfde lêers, keuses en saadgetal gee altyd dieselfde lys.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewig</translation>
    </message>
    <message>
        <source>How much say a model has in the ensemble. A good model can get little weight when others already say the same.</source>
        <translation>Hoeveel seggenskap &apos;n model in die ensemble het. &apos;n Goeie model kan min gewig kry as ander reeds dieselfde sê.</translation>
    </message>
    <message>
        <source>What “%1” means</source>
        <translation>Wat “%1” beteken</translation>
    </message>
    <message>
        <source>What the words mean:</source>
        <translation>Wat die woorde beteken:</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Resep</translation>
    </message>
    <message>
        <source>A small file of all your choices. Save one from the File menu, and use it again with next year&apos;s files.</source>
        <translation>&apos;n Klein lêer met al u keuses. Stoor een uit die Lêer-kieslys, en gebruik dit weer met volgende jaar se lêers.</translation>
    </message>
    <message>
        <source>Cook&apos;s distance</source>
        <translation>Cook-afstand</translation>
    </message>
    <message>
        <source>How much the model would change if this one student were left out. Above 1 is a lot.</source>
        <translation>Hoeveel die model sou verander as hierdie een student weggelaat word. Bo 1 is baie.</translation>
    </message>
    <message>
        <source>Outlier score</source>
        <translation>Uitskietertelling</translation>
    </message>
    <message>
        <source>How far a student lies from the others with the same outcome. A usual student scores about 0, and the higher the score, the more unusual.</source>
        <translation>Hoe ver &apos;n student van die ander met dieselfde uitkoms lê. &apos;n Gewone student kry sowat 0, en hoe hoër die telling, hoe ongewoner.</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Guide</source>
        <translation>Gids</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>Die logboek</translation>
    </message>
    <message>
        <source>It holds no names, IDs or values, so it is safe to send with a report. It is the file %1.</source>
        <translation>Dit bevat geen name, ID&apos;s of waardes nie, dus is dit veilig om saam met &apos;n foutverslag te stuur. Dit is die lêer %1.</translation>
    </message>
    <message>
        <source>About Shortlister</source>
        <translation>Oor Shortlister</translation>
    </message>
    <message>
        <source>Learns from your past students, and ranks new ones by their chance of success. It recommends; people decide. Nothing leaves this computer.

Free software under the GNU General Public License, version 3, with no warranty. Made with Qt.</source>
        <translation>Leer by u vorige studente, en rangskik nuwes volgens hul kans op sukses. Dit beveel aan; mense besluit. Niks verlaat hierdie rekenaar nie.

Vrye sagteware onder die GNU General Public License, weergawe 3, sonder waarborg. Gemaak met Qt.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hulp</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Gids (in Engels)</translation>
    </message>
    <message>
        <source>Open the &amp;log</source>
        <translation>Maak die &amp;logboek oop</translation>
    </message>
    <message>
        <source>&amp;About Shortlister</source>
        <translation>&amp;Oor Shortlister</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>Measures</source>
        <translation>Maatstawwe</translation>
    </message>
    <message>
        <source>How well the study&apos;s models did on past students whom they had not seen, and how sure those figures are.</source>
        <translation>Hoe goed die studie se modelle gevaar het op vorige studente wat hulle nie gesien het nie, en hoe seker dié syfers is.</translation>
    </message>
    <message>
        <source>Models compared</source>
        <translation>Modelle vergelyk</translation>
    </message>
    <message>
        <source>Each model&apos;s accuracy beside the time and the memory that it takes.</source>
        <translation>Elke model se akkuraatheid naas die tyd en geheue wat dit verg.</translation>
    </message>
    <message>
        <source>Compare the models</source>
        <translation>Vergelyk die modelle</translation>
    </message>
    <message>
        <source>Include those that the study does not use</source>
        <translation>Sluit dié in wat die studie nie gebruik nie</translation>
    </message>
    <message>
        <source>Hold-out runs</source>
        <translation>Terughoulopies</translation>
    </message>
    <message>
        <source>Tests the ensemble on many random splits, by the three criteria of Steynberg, Lötter and van Vuuren (2017).</source>
        <translation>Toets die ensemble op baie ewekansige verdelings, volgens die drie kriteria van Steynberg, Lötter en van Vuuren (2017).</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>Laat loop</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Lopies</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Seleksie</translation>
    </message>
    <message>
        <source>Which predictors a method of selection keeps, and how the score grows with their number.</source>
        <translation>Watter voorspellers &apos;n seleksiemetode behou, en hoe die telling met hul aantal groei.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Selection and balance</source>
        <translation>Seleksie en balans</translation>
    </message>
    <message>
        <source>Tries every way to select predictors with every way to even out successes and failures.</source>
        <translation>Probeer elke manier om voorspellers te kies met elke manier om suksesse en mislukkings te balanseer.</translation>
    </message>
    <message>
        <source>Try all 24</source>
        <translation>Probeer al 24</translation>
    </message>
    <message>
        <source>Filling gaps</source>
        <translation>Leemtes vul</translation>
    </message>
    <message>
        <source>Shows whether the way in which gaps are filled changes the result.</source>
        <translation>Wys of die manier waarop leemtes gevul word die resultaat verander.</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>Probeer elke manier</translation>
    </message>
    <message>
        <source>Set-ups compared</source>
        <translation>Opstellings vergelyk</translation>
    </message>
    <message>
        <source>Keep a set-up, change the Settings and come back: t-tests on the same folds tell whether the difference is real.</source>
        <translation>Hou &apos;n opstelling, verander die Instellings en kom terug: t-toetse op dieselfde voue wys of die verskil eg is.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergelyk</translation>
    </message>
    <message>
        <source>Keep the one in use</source>
        <translation>Hou die huidige een</translation>
    </message>
    <message>
        <source>Keep the one in use (kept: %1)</source>
        <translation>Hou die huidige een (gehou: %1)</translation>
    </message>
    <message>
        <source>Add the published nine</source>
        <translation>Voeg die gepubliseerde nege by</translation>
    </message>
    <message>
        <source>Naive Bayes, nearest neighbours and C4.5, each with all predictors, with forward selection and with backward elimination (Setiadi and others 2024). This can take some minutes.</source>
        <translation>Naïewe Bayes, naaste bure en C4.5, elk met alle voorspellers, met voorwaartse seleksie en met terugwaartse eliminasie (Setiadi en andere 2024). Dit kan &apos;n paar minute duur.</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Voorspellers</translation>
    </message>
    <message>
        <source>How much the ensemble leans on each predictor; select one to see the shape of its effect.</source>
        <translation>Hoeveel die ensemble op elke voorspeller steun; kies een om die vorm van sy effek te sien.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Perseptron</translation>
    </message>
    <message>
        <source>How the neural network&apos;s mistakes shrink as it learns, and where it stops.</source>
        <translation>Hoe die neurale netwerk se foute krimp terwyl dit leer, en waar dit ophou.</translation>
    </message>
</context>
<context>
    <name>LabGlossary</name>
    <message>
        <source>Of the students who were predicted to succeed, the share who did.</source>
        <translation>Van die studente wat voorspel is om te slaag, die deel wat wel geslaag het.</translation>
    </message>
    <message>
        <source>Of the students who succeeded, the share who were predicted to.</source>
        <translation>Van die studente wat geslaag het, die deel vir wie dit voorspel is.</translation>
    </message>
    <message>
        <source>Precision and recall in one figure, which is high only if both are.</source>
        <translation>Presisie en herroeping in een syfer, wat net hoog is as albei dit is.</translation>
    </message>
    <message>
        <source>Near 1, chances can be taken at face value. Below 1 they are too bold, and above 1 too timid.</source>
        <translation>Naby 1 kan kanse op sigwaarde geneem word. Onder 1 is hulle te waaghalsig, en bo 1 te versigtig.</translation>
    </message>
    <message>
        <source>The difference divided by how much it varies from fold to fold. Beyond about 2, either way, it is unlikely to be luck.</source>
        <translation>Die verskil gedeel deur hoeveel dit van vou tot vou wissel. Verby sowat 2, na weerskante, is dit waarskynlik nie geluk nie.</translation>
    </message>
    <message>
        <source>How often luck alone would give a difference this large. Below 0.05 counts as rare.</source>
        <translation>Hoe dikwels geluk alleen so &apos;n groot verskil sou gee. Onder 0,05 tel as skaars.</translation>
    </message>
    <message>
        <source>The p, raised to allow for making several comparisons, as one of many may be lucky. The finding goes by this.</source>
        <translation>Die p, verhoog omdat verskeie vergelykings gemaak word, want een uit baie kan gelukkig wees. Die bevinding gaan hiervolgens.</translation>
    </message>
    <message>
        <source>The share of students whose outcome was predicted wrongly.</source>
        <translation>Die deel van die studente wie se uitkoms verkeerd voorspel is.</translation>
    </message>
    <message>
        <source>How far the AUC falls when this predictor is shuffled among the students. Near 0, the models can do without it.</source>
        <translation>Hoe ver die AUC daal as hierdie voorspeller onder die studente geskommel word. Naby 0 kan die modelle daarsonder klaarkom.</translation>
    </message>
    <message>
        <source>How closely the predictor by itself goes with the outcome: 0 is not at all, and 1 is perfectly.</source>
        <translation>Hoe nou die voorspeller op sy eie met die uitkoms saamgaan: 0 is glad nie, en 1 is volmaak.</translation>
    </message>
    <message>
        <source>The AUC with this predictor and those above it, tested within the students who are learned from.</source>
        <translation>Die AUC met hierdie voorspeller en dié bo hom, getoets binne die studente by wie geleer word.</translation>
    </message>
    <message>
        <source>A box of the tree: the students who gave the same answers so far.</source>
        <translation>&apos;n Blokkie van die boom: die studente wat tot dusver dieselfde antwoorde gegee het.</translation>
    </message>
    <message>
        <source>How mixed the outcomes are: 0 if all are the same, and 1 if half succeeded.</source>
        <translation>Hoe gemeng die uitkomste is: 0 as almal dieselfde is, en 1 as die helfte geslaag het.</translation>
    </message>
    <message>
        <source>How far a question lowers the entropy. The higher it is, the more the question tells.</source>
        <translation>Hoe ver &apos;n vraag die entropie verlaag. Hoe hoër dit is, hoe meer sê die vraag.</translation>
    </message>
    <message>
        <source>The gain, lowered for a question with many answers, which would otherwise win too easily. C4.5 chooses by it.</source>
        <translation>Die wins, verlaag vir &apos;n vraag met baie antwoorde, wat andersins te maklik sou wen. C4.5 kies daarvolgens.</translation>
    </message>
    <message>
        <source>Like the gain, with another measure of how mixed the outcomes are. CART chooses by it.</source>
        <translation>Soos die wins, met &apos;n ander maatstaf van hoe gemeng die uitkomste is. CART kies daarvolgens.</translation>
    </message>
    <message>
        <source>One round in which the network sees each student once.</source>
        <translation>Een rondte waarin die netwerk elke student een keer sien.</translation>
    </message>
    <message>
        <source>The log loss on the students that it learns from. Log loss is a penalty for mistakes, heaviest for confident ones.</source>
        <translation>Die logverlies op die studente by wie dit leer. Logverlies is &apos;n straf vir foute, die swaarste vir selfversekerde foute.</translation>
    </message>
    <message>
        <source>The log loss on students that it does not learn from. Once this stops falling, it is learning only noise.</source>
        <translation>Die logverlies op studente by wie dit nie leer nie. Sodra dit ophou daal, leer dit net geraas.</translation>
    </message>
    <message>
        <source>A number&apos;s effect is drawn as this many straight pieces. More can follow a finer curve.</source>
        <translation>&apos;n Getal se effek word as soveel reguit stukke geteken. Meer kan &apos;n fyner kromme volg.</translation>
    </message>
    <message>
        <source>The size of each step in learning. Smaller steps are more careful, and take longer.</source>
        <translation>Die grootte van elke leerstap. Kleiner stappe is versigtiger, en neem langer.</translation>
    </message>
    <message>
        <source>Each question is picked from this share of the predictors, drawn at random, so that the trees differ.</source>
        <translation>Elke vraag word uit hierdie deel van die voorspellers gekies, ewekansig getrek, sodat die bome verskil.</translation>
    </message>
    <message>
        <source>Gain is how much a question tells. Gain ratio lowers it for a question with many answers.</source>
        <translation>Wins is hoeveel &apos;n vraag sê. Winsverhouding verlaag dit vir &apos;n vraag met baie antwoorde.</translation>
    </message>
    <message>
        <source>Cuts each number into equally wide groups, as many as Sturges&apos; rule gives, instead of looking for the best cut.</source>
        <translation>Sny elke getal in ewe wye groepe, soveel as wat Sturges se reël gee, in plaas daarvan om die beste snit te soek.</translation>
    </message>
    <message>
        <source>Takes away the branches that probably fit only luck.</source>
        <translation>Verwyder die takke wat waarskynlik net by geluk pas.</translation>
    </message>
    <message>
        <source>How far the tree trusts a branch with few students. A lower value gives a smaller tree.</source>
        <translation>Hoe ver die boom &apos;n tak met min studente vertrou. &apos;n Laer waarde gee &apos;n kleiner boom.</translation>
    </message>
    <message>
        <source>A higher cost bends the border to fit more of the past students, at the risk of learning noise.</source>
        <translation>&apos;n Hoër koste buig die grens om by meer van die vorige studente te pas, met die gevaar dat dit geraas leer.</translation>
    </message>
    <message>
        <source>The sharper it is, the more only very similar students count.</source>
        <translation>Hoe skerper dit is, hoe meer tel net baie eenderse studente.</translation>
    </message>
    <message>
        <source>With more past students than this, a much faster approximation is used.</source>
        <translation>Met meer vorige studente as dit word &apos;n baie vinniger benadering gebruik.</translation>
    </message>
    <message>
        <source>Keeps a category with few students from seeming certain to succeed or to fail.</source>
        <translation>Keer dat &apos;n kategorie met min studente seker lyk om te slaag of te misluk.</translation>
    </message>
    <message>
        <source>The number of patterns that the network can look for.</source>
        <translation>Die aantal patrone waarna die netwerk kan soek.</translation>
    </message>
    <message>
        <source>A higher penalty keeps the network simpler.</source>
        <translation>&apos;n Hoër straf hou die netwerk eenvoudiger.</translation>
    </message>
</context>
<context>
    <name>LabWindow</name>
    <message>
        <source>Model lab</source>
        <translation>Modellab</translation>
    </message>
    <message>
        <source>Understand</source>
        <translation>Verstaan</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Verbeter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Maak toe</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>Beoordeel</translation>
    </message>
    <message>
        <source>Chances in the lab are of success. The risk is 100% less the chance.</source>
        <translation>Kanse in die lab is kanse op sukses. Die risiko is 100% min die kans.</translation>
    </message>
</context>
<context>
    <name>LevelChart</name>
    <message>
        <source>Everyone</source>
        <translation>Almal</translation>
    </message>
    <message>
        <source>People on each level</source>
        <translation>Mense op elke vlak</translation>
    </message>
    <message>
        <source>Level (1 is most at risk)</source>
        <translation>Vlak (1 het die hoogste risiko)</translation>
    </message>
    <message>
        <source>Level (1 is best)</source>
        <translation>Vlak (1 is die beste)</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Mense</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message>
        <source>History</source>
        <translation>Geskiedenis</translation>
    </message>
    <message>
        <source>&amp;Unlock…</source>
        <translation>Ont&amp;sluit…</translation>
    </message>
    <message>
        <source>Find a &amp;person…</source>
        <translation>Soek &apos;n &amp;persoon…</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Studies</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logboek</translation>
    </message>
    <message>
        <source>&amp;Look after</source>
        <translation>O&amp;nderhou</translation>
    </message>
    <message>
        <source>Set a new &amp;passphrase…</source>
        <translation>Stel &apos;n nuwe &amp;wagfrase…</translation>
    </message>
    <message>
        <source>Re&amp;tention period…</source>
        <translation>&amp;Bewaartydperk…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Rugsteun…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Herstel &apos;n rugsteun…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Herstel &apos;n rugsteun</translation>
    </message>
    <message>
        <source>Use &amp;another history…</source>
        <translation>Gebruik &apos;n &amp;ander geskiedenis…</translation>
    </message>
    <message>
        <source>Use another history</source>
        <translation>Gebruik &apos;n ander geskiedenis</translation>
    </message>
    <message>
        <source>Use the &amp;usual history</source>
        <translation>Gebruik die &amp;gewone geskiedenis</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Sk&amp;rap…</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>Vergel&amp;yk…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Maak &amp;oop</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Gooi weg</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Gaan voort…</translation>
    </message>
    <message>
        <source>Histories (*.sqlite);;All files (*)</source>
        <translation>Geskiedenisse (*.sqlite);;Alle lêers (*)</translation>
    </message>
    <message>
        <source>%1 is waiting.</source>
        <translation>%1 wag.</translation>
    </message>
    <message>
        <source>Kept in %1, under a passphrase.</source>
        <translation>Gehou in %1, met &apos;n wagfrase.</translation>
    </message>
    <message>
        <source>Kept in %1.</source>
        <translation>Gehou in %1.</translation>
    </message>
    <message>
        <source>Due for deletion</source>
        <translation>Moet geskrap word</translation>
    </message>
    <message>
        <source>The history is protected. Unlock it with its passphrase.</source>
        <translation>Die geskiedenis is beskerm. Ontsluit dit met sy wagfrase.</translation>
    </message>
    <message>
        <source>No study is stored. Accept a shortlist in step 7, and it is kept here.</source>
        <translation>Geen studie is gestoor nie. Aanvaar &apos;n kortlys in stap 7, dan word dit hier gehou.</translation>
    </message>
    <message>
        <source>The history has no passphrase, so anyone who gets the file can read it. Set one under “Look after”.</source>
        <translation>Die geskiedenis het nie &apos;n wagfrase nie, dus kan enigiemand met die lêer dit lees. Stel een onder “Onderhou”.</translation>
    </message>
    <message>
        <source>Open a study to read, export or verify it, to add real outcomes, or to start this year&apos;s from it.</source>
        <translation>Maak &apos;n studie oop om dit te lees, uit te voer of te verifieer, om werklike uitkomste by te voeg, of om vanjaar s&apos;n daaruit te begin.</translation>
    </message>
    <message>
        <source>There is no other study to compare this one with.</source>
        <translation>Daar is geen ander studie om hierdie een mee te vergelyk nie.</translation>
    </message>
    <message>
        <source>history-%1.sqlite</source>
        <translation>geskiedenis-%1.sqlite</translation>
    </message>
    <message>
        <source>Back up the history</source>
        <translation>Rugsteun die geskiedenis</translation>
    </message>
    <message>
        <source>The history was checked and copied to %1.</source>
        <translation>Die geskiedenis is nagegaan en na %1 gekopieer.</translation>
    </message>
    <message>
        <source>Stored studies</source>
        <translation>Gestoorde studies</translation>
    </message>
</context>
<context>
    <name>ListPanel</name>
    <message>
        <source>The shortlist</source>
        <translation>Die kortlys</translation>
    </message>
    <message>
        <source>Go to the cut</source>
        <translation>Na afsnypunt</translation>
    </message>
    <message>
        <source>Whom the list shows</source>
        <translation>Wie die lys wys</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Almal</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>Waglys</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Grensgeval</translation>
    </message>
    <message>
        <source>To be checked</source>
        <translation>Om na te gaan</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>Kwalifiseer nie</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Vlakke</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persoon</translation>
    </message>
</context>
<context>
    <name>ListWriter</name>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>The order compares each model&apos;s view, and the committee&apos;s criteria if there are any, so it can differ from that of the chances.</source>
        <translation>Die volgorde vergelyk elke model se siening, en die komitee se kriteria as daar is, en kan dus van dié van die kanse verskil.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Besluit</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Vlak</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Kans</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Sekerheid</translation>
    </message>
    <message>
        <source>Borderline where slightly different models could well have decided otherwise.</source>
        <translation>&apos;n Grensgeval is waar effens ander modelle goedskiks anders kon besluit het.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Voorspelling</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Besluit deur</translation>
    </message>
    <message>
        <source>The chance of success by this model alone.</source>
        <translation>Die kans op sukses volgens hierdie model alleen.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Succeeds</source>
        <translation>Slaag</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Val uit</translation>
    </message>
    <message>
        <source>Risk of leaving</source>
        <translation>Risiko van uitval</translation>
    </message>
    <message>
        <source>Of 100 students like this one, about so many leave.</source>
        <translation>Van 100 studente soos hierdie een val omtrent soveel uit.</translation>
    </message>
    <message>
        <source>The risk of leaving by this model alone.</source>
        <translation>Die risiko van uitval volgens hierdie model alleen.</translation>
    </message>
    <message>
        <source>%1 (override)</source>
        <translation>%1 (ingryping)</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Terug</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Volgende</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geskiedenis</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Begin oor</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gaan</translation>
    </message>
    <message>
        <source>An example with made-up students</source>
        <translation>&apos;n Voorbeeld met fiktiewe studente</translation>
    </message>
    <message>
        <source>Your work is kept if you quit</source>
        <translation>U werk word gehou as u afsluit</translation>
    </message>
    <message>
        <source>Something needs your answer</source>
        <translation>Iets wag op u antwoord</translation>
    </message>
</context>
<context>
    <name>MatchDialog</name>
    <message>
        <source>Match columns</source>
        <translation>Pas kolomme</translation>
    </message>
    <message>
        <source>The past students&apos; column</source>
        <translation>Die vorige studente se kolom</translation>
    </message>
    <message>
        <source>Its header in another file</source>
        <translation>Sy opskrif in &apos;n ander lêer</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Columns with the same name are matched already, whatever their case and spacing. These are the ones that some file lacks.</source>
        <translation>Kolomme met dieselfde naam is reeds gepas, ongeag hoofletters en spasies. Hierdie is dié wat in een of ander lêer ontbreek.</translation>
    </message>
    <message>
        <source>is elsewhere called</source>
        <translation>heet elders</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ontdoen</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”.</source>
        <translation>“%1” word as “%2” gelees.</translation>
    </message>
    <message>
        <source>None is missing</source>
        <translation>Niks ontbreek nie</translation>
    </message>
    <message>
        <source>No spare header</source>
        <translation>Geen opskrif oor nie</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Resepte (*.json)</translation>
    </message>
    <message>
        <source>Forget these</source>
        <translation>Vergeet dié</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Lêer</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Nuwe studie</translation>
    </message>
    <message>
        <source>Try the &amp;example</source>
        <translation>Probeer die &amp;voorbeeld</translation>
    </message>
    <message>
        <source>&amp;Open a recipe…</source>
        <translation>Maak &apos;n resep &amp;oop…</translation>
    </message>
    <message>
        <source>&amp;Save the recipe…</source>
        <translation>&amp;Stoor die resep…</translation>
    </message>
    <message>
        <source>Recent files of &amp;past students</source>
        <translation>Onlangse lêers met vorige s&amp;tudente</translation>
    </message>
    <message>
        <source>Recent files of &amp;applicants</source>
        <translation>Onlangse lêers met &amp;aansoekers</translation>
    </message>
    <message>
        <source>Recent &amp;recipes</source>
        <translation>Onlangse &amp;resepte</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>S&amp;luit af</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Beeld</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Donker tema</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Maak &apos;n resep oop</translation>
    </message>
    <message>
        <source>Choose the past s&amp;tudents…</source>
        <translation>&amp;Kies die vorige studente…</translation>
    </message>
    <message>
        <source>&amp;Choose the people to rank…</source>
        <translation>Kies die &amp;mense om te rangskik…</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tick at least one model to go on.</source>
        <translation>Merk minstens een model om voort te gaan.</translation>
    </message>
</context>
<context>
    <name>NewPassphrase</name>
    <message>
        <source>N&amp;ew passphrase</source>
        <translation>Nuw&amp;e wagfrase</translation>
    </message>
    <message>
        <source>Once &amp;more</source>
        <translation>No&amp;g &apos;n keer</translation>
    </message>
    <message>
        <source>A lost passphrase cannot be recovered, and the history is lost with it. Write it down and keep it in a safe place.</source>
        <translation>&apos;n Verlore wagfrase kan nie herwin word nie, en die geskiedenis is daarmee saam verlore. Skryf dit neer en bêre dit veilig.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type both again.</source>
        <translation>Die twee wagfrases verskil. Tik albei weer.</translation>
    </message>
</context>
<context>
    <name>NoticeList</name>
    <message>
        <source>Show fewer</source>
        <translation>Wys minder</translation>
    </message>
    <message>
        <source>Show notes (%1)</source>
        <translation>Wys notas (%1)</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>Wys nog %1</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Outcome</source>
        <translation>Uitkoms</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Intake year</source>
        <translation>Innamejaar</translation>
    </message>
    <message>
        <source>The applicants&apos; intake year</source>
        <translation>Die aansoekers se innamejaar</translation>
    </message>
    <message>
        <source>Applicants&apos; year</source>
        <translation>Aansoekers se jaar</translation>
    </message>
    <message>
        <source>What counts as a success</source>
        <translation>Wat as sukses tel</translation>
    </message>
    <message>
        <source>one of the values below</source>
        <translation>een van die waardes hieronder</translation>
    </message>
    <message>
        <source>a number of at least</source>
        <translation>&apos;n getal van minstens</translation>
    </message>
    <message>
        <source>a number of at most</source>
        <translation>&apos;n getal van hoogstens</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Drempel</translation>
    </message>
    <message>
        <source>A success is</source>
        <translation>Sukses is</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Kies &apos;n kolom</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>Rynommers</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Many students share a value in it.</source>
        <translation>Baie studente deel &apos;n waarde daarin.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leeg</translation>
    </message>
    <message>
        <source>What “%1” counts as</source>
        <translation>Waarvoor “%1” tel</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Mislukking</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Sukses</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelaat</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>OverridesCard</name>
    <message>
        <source>Overrides and declined offers</source>
        <translation>Ingrypings en geweierde aanbiedinge</translation>
    </message>
    <message>
        <source>To record one, choose the person in the list.</source>
        <translation>Kies die persoon op die lys om een aan te teken.</translation>
    </message>
    <message>
        <source>%1 gets a place, by %2: %3</source>
        <translation>%1 kry &apos;n plek, deur %2: %3</translation>
    </message>
    <message>
        <source>%1 gets no place, by %2: %3</source>
        <translation>%1 kry nie &apos;n plek nie, deur %2: %3</translation>
    </message>
    <message>
        <source>%1 declined.</source>
        <translation>%1 het geweier.</translation>
    </message>
    <message>
        <source>%1 is flagged, by %2: %3</source>
        <translation>%1 word gemerk, deur %2: %3</translation>
    </message>
    <message>
        <source>%1 is not flagged, by %2: %3</source>
        <translation>%1 word nie gemerk nie, deur %2: %3</translation>
    </message>
    <message>
        <source>(Not applied: it was made for another record.)</source>
        <translation>(Nie toegepas nie: dit was vir &apos;n ander rekord.)</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>Held on %1</source>
        <translation>Gehou oor %1</translation>
    </message>
    <message>
        <source>Held on this person</source>
        <translation>Gehou oor hierdie persoon</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Voer uit…</translation>
    </message>
    <message>
        <source>E&amp;rase this person…</source>
        <translation>&amp;Wis hierdie persoon uit…</translation>
    </message>
    <message>
        <source>No accepted study holds this person, but unfinished work or the log does.</source>
        <translation>Hierdie persoon is in geen aanvaarde studie nie, maar wel in onvoltooide werk of die logboek.</translation>
    </message>
    <message>
        <source>The studies that hold this person: %1.</source>
        <translation>Die studies met hierdie persoon: %1.</translation>
    </message>
    <message>
        <source>Export all that is held</source>
        <translation>Voer alles uit wat gehou word</translation>
    </message>
    <message>
        <source>person.xlsx</source>
        <translation>persoon.xlsx</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV file (*.csv)</source>
        <translation>Excel-werkboek (*.xlsx);;CSV-lêer (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gestoor as %1.</translation>
    </message>
    <message>
        <source>Erase this person</source>
        <translation>Wis hierdie persoon uit</translation>
    </message>
    <message>
        <source>All that is listed on %1 will be erased. This cannot be undone, and a study that held them can no longer be computed again to verify it.</source>
        <translation>Alles wat oor %1 gelys is, word uitgewis. Dit kan nie ontdoen word nie, en &apos;n studie met dié persoon kan nie weer bereken word om dit te verifieer nie.</translation>
    </message>
    <message>
        <source>&amp;Erase for good</source>
        <translation>&amp;Wis vir goed uit</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Still to settle after this: %1</source>
        <translation>Hierna nog om uit te klaar: %1</translation>
    </message>
    <message>
        <source>Match columns…</source>
        <translation>Pas kolomme…</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Kanselleer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Gaan voort</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Vordering</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Gekanselleer</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Besig…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Maak oop</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Aandrywer</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Lêer</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>Lêergids</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Gids</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Kortpad</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Onbekend</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>Kies &amp;alles</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>Stap &amp;op</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>Stap a&amp;f</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Die gids is nie gevind nie.
Maak seker dat die naam reg is.</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Die lêer is nie gevind nie.
Maak seker dat die naam reg is.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 bestaan reeds.
Wil u dit vervang?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; is teen skryf beskerm.
Wil u dit nogtans skrap?</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Kies</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Skrap</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Nuwe gids</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Maak &amp;oop</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Hernoem</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Stoor</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Alle lêers (*)</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Wil u beslis &apos;%1&apos; skrap?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Wys met besonderhede</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Wys as &apos;n lys</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Kon nie die gids skrap nie.</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Skep nuwe gids</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Skep &apos;n nuwe gids</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Skrap</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Besonderhede</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Gidse</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Gids:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Lêer&amp;naam:</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Lêers</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Lêersoort:</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorentoe</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gaan terug</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Gaan vorentoe</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Gaan een gids op</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Lys</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Lys van plekke en boekmerke</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Soek in:</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nuwe gids</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Een gids op</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Onlangse plekke</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwyder</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Wys </translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Wys &amp;versteekte lêers</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Kantbalk</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Rekenaar</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Datum gewysig</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>My rekenaar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Grootte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Soort</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Kanselleer</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Maak &amp;toe</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Goed</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Stoor</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieer</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Plak</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Herdoen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ontdoen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>K&amp;nip</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Skrap</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Kies alles</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nee</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Kanselleer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Maak toe</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Goed</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Maak oop</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Stoor</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Bottom</source>
        <translation>Onder</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linkerrand</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Bladsy af</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Bladsy links</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Bladsy regs</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Bladsy op</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Regterrand</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Rol af</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Rol hierheen</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Rol links</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Rol regs</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Rol op</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Bo</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieer</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Plak</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Herdoen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ontdoen</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Kopieer &amp;skakeladres</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>K&amp;nip</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Skrap</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Kies alles</translation>
    </message>
</context>
<context>
    <name>QuotasCard</name>
    <message>
        <source>Quotas</source>
        <translation>Kwotas</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minstens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Hoogstens</translation>
    </message>
    <message>
        <source>The quota&apos;s places</source>
        <translation>Die kwota se plekke</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Voeg by</translation>
    </message>
    <message>
        <source>%1. The group has %2. Cost in leavers reached: %3.</source>
        <translation>%1. Die groep het %2. Koste in uitvallers bereik: %3.</translation>
    </message>
    <message>
        <source>%1. The group has %2. Cost in expected graduates: %3.</source>
        <translation>%1. Die groep het %2. Koste in verwagte gegradueerdes: %3.</translation>
    </message>
    <message>
        <source>The quota&apos;s column</source>
        <translation>Die kwota se kolom</translation>
    </message>
    <message>
        <source>The quota&apos;s group</source>
        <translation>Die kwota se groep</translation>
    </message>
    <message>
        <source>At least or at most</source>
        <translation>Minstens of hoogstens</translation>
    </message>
    <message>
        <source>The fewest or the most people to take from a group. Quotas may overlap.</source>
        <translation>Die minste of die meeste mense om uit &apos;n groep te neem. Kwotas mag oorvleuel.</translation>
    </message>
    <message>
        <source>Set how many people to take, or a budget, first.</source>
        <translation>Stel eers hoeveel mense geneem word, of &apos;n begroting.</translation>
    </message>
</context>
<context>
    <name>RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Rekords</translation>
    </message>
    <message>
        <source>Suspect values</source>
        <translation>Verdagte waardes</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>U veranderinge</translation>
    </message>
    <message>
        <source>Undo this change</source>
        <translation>Ontdoen dié verandering</translation>
    </message>
    <message>
        <source>The value is right</source>
        <translation>Die waarde is reg</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigeer…</translation>
    </message>
    <message>
        <source>Remove the record</source>
        <translation>Verwyder die rekord</translation>
    </message>
    <message>
        <source>Add a record…</source>
        <translation>Voeg &apos;n rekord by…</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>Korrigeer %1</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>Voeg &apos;n rekord by</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Lêer</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Verandering</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bevestig</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ry</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Dit is</translation>
    </message>
    <message>
        <source>Row in file</source>
        <translation>Ry in lêer</translation>
    </message>
    <message>
        <source>corrected by hand</source>
        <translation>met die hand gekorrigeer</translation>
    </message>
    <message>
        <source>Keep the change</source>
        <translation>Hou die verandering</translation>
    </message>
    <message>
        <source>Changes are kept with your choices, and your files stay as they are. A suspect value counts as a gap until you correct or confirm it.</source>
        <translation>Veranderinge word by u keuses gehou, en u lêers bly soos dit is. &apos;n Verdagte waarde tel as &apos;n leemte totdat u dit korrigeer of bevestig.</translation>
    </message>
    <message>
        <source>The marked values are right</source>
        <translation>Die gemerkte waardes is reg</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Table %1</source>
        <translation>Tabel %1</translation>
    </message>
    <message>
        <source>The best of several figures is partly luck, so expect a little less.</source>
        <translation>Die beste van verskeie syfers is deels geluk, verwag dus effens minder.</translation>
    </message>
    <message>
        <source>Point here for all %1 notes.</source>
        <translation>Wys hierheen vir al %1 notas.</translation>
    </message>
    <message>
        <source>Select a row to read all of it.</source>
        <translation>Kies &apos;n ry om dit alles te lees.</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>Close</source>
        <translation>Maak toe</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>Eligibility</source>
        <translation>Vereistes</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Perk</translation>
    </message>
    <message>
        <source>Otherwise someone without the value is held back, to be checked. Either way they get a note.</source>
        <translation>Anders staan iemand sonder die waarde oor, om nagegaan te word. In albei gevalle kry hulle &apos;n nota.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Voeg by</translation>
    </message>
    <message>
        <source>%1. Not met by %2.</source>
        <translation>%1. Voldoen nie: %2.</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>is hoogstens</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>is minstens</translation>
    </message>
    <message>
        <source>may be</source>
        <translation>mag wees</translation>
    </message>
    <message>
        <source>may not be</source>
        <translation>mag nie wees nie</translation>
    </message>
    <message>
        <source>Type the rule&apos;s limit first.</source>
        <translation>Tik eers die reël se perk.</translation>
    </message>
    <message>
        <source>The rule&apos;s column</source>
        <translation>Die reël se kolom</translation>
    </message>
    <message>
        <source>The rule&apos;s condition</source>
        <translation>Die reël se voorwaarde</translation>
    </message>
    <message>
        <source>The rule&apos;s limit</source>
        <translation>Die reël se perk</translation>
    </message>
    <message>
        <source>The rule&apos;s value</source>
        <translation>Die reël se waarde</translation>
    </message>
    <message>
        <source>A missing value passes</source>
        <translation>&apos;n Ontbrekende waarde voldoen</translation>
    </message>
    <message>
        <source>Whoever fails a rule stays in the list, marked, and is not taken.</source>
        <translation>Wie nie aan &apos;n reël voldoen nie, bly aangedui in die lys en word nie geneem nie.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Gestoor as %1.</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Stoor die resep</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>resep</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Resepte (*.json)</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Find a person</source>
        <translation>Soek &apos;n persoon</translation>
    </message>
    <message>
        <source>See all that the history holds on one person, and then export or erase it. Where people go by their row numbers, choose the study too.</source>
        <translation>Sien alles wat die geskiedenis oor een persoon hou, en voer dit dan uit of wis dit uit. Waar mense aan hul rynommers geken word, kies ook die studie.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Soek</translation>
    </message>
    <message>
        <source>&amp;ID</source>
        <translation>&amp;ID</translation>
    </message>
    <message>
        <source>Every study, and unfinished work</source>
        <translation>Elke studie, en onvoltooide werk</translation>
    </message>
    <message>
        <source>&amp;Look in</source>
        <translation>S&amp;oek in</translation>
    </message>
    <message>
        <source>The ID is the row number of a &amp;past student</source>
        <translation>Die ID is &apos;n &amp;vorige student se rynommer</translation>
    </message>
    <message>
        <source>Enter the person&apos;s ID.</source>
        <translation>Tik die persoon se ID in.</translation>
    </message>
</context>
<context>
    <name>SettingsTab</name>
    <message>
        <source>Settings</source>
        <translation>Instellings</translation>
    </message>
    <message>
        <source>These are the study&apos;s own settings, so a change here changes the shortlist.</source>
        <translation>Dit is die studie se eie instellings, dus verander &apos;n wysiging hier die kortlys.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Voorbereiding</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Toetsing</translation>
    </message>
    <message>
        <source>Go back to the standard settings</source>
        <translation>Herstel die standaardinstellings</translation>
    </message>
    <message>
        <source>Use it in the ensemble</source>
        <translation>Gebruik dit in die ensemble</translation>
    </message>
    <message>
        <source>It tunes itself, and has no settings.</source>
        <translation>Dit stel homself in, en het geen instellings nie.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Hou hulle</translation>
    </message>
    <message>
        <source>Leave them out of training</source>
        <translation>Laat uit die opleiding</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>Rows with gaps</source>
        <translation>Rye met leemtes</translation>
    </message>
    <message>
        <source>Fill the gaps in</source>
        <translation>Vul die leemtes in</translation>
    </message>
    <message>
        <source>Tell the models where a gap was filled</source>
        <translation>Sê vir die modelle waar &apos;n leemte gevul is</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Uitskieters</translation>
    </message>
    <message>
        <source>Outlier score over</source>
        <translation>Uitskietertelling bo</translation>
    </message>
    <message>
        <source>Influential rows</source>
        <translation>Invloedryke rye</translation>
    </message>
    <message>
        <source>Cook&apos;s distance over</source>
        <translation>Cook-afstand bo</translation>
    </message>
    <message>
        <source>Balance of outcomes</source>
        <translation>Balans van uitkomste</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Voorspellers</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalering</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standaard</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>Min-maks</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Seleksie</translation>
    </message>
    <message>
        <source>Steps are judged by</source>
        <translation>Stappe beoordeel volgens</translation>
    </message>
    <message>
        <source>Inner folds</source>
        <translation>Binnevoue</translation>
    </message>
    <message>
        <source>Least correlation</source>
        <translation>Minste korrelasie</translation>
    </message>
    <message>
        <source>Keep (0: it decides)</source>
        <translation>Behou (0: outomaties)</translation>
    </message>
    <message>
        <source>How the models are tested and joined</source>
        <translation>Hoe die modelle getoets en verenig word</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Toets op</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Voue</translation>
    </message>
    <message>
        <source>Random hold-out runs</source>
        <translation>Ewekansige terughoulopies</translation>
    </message>
    <message>
        <source>A 70/15/15 split</source>
        <translation>&apos;n 70/15/15-verdeling</translation>
    </message>
    <message>
        <source>The latest intake</source>
        <translation>Die jongste inname</translation>
    </message>
    <message>
        <source>Hold-out runs</source>
        <translation>Terughoulopies</translation>
    </message>
    <message>
        <source>Column with the intake&apos;s year</source>
        <translation>Kolom met die innamejaar</translation>
    </message>
    <message>
        <source>Join the models by</source>
        <translation>Verenig die modelle deur</translation>
    </message>
    <message>
        <source>Stacking their chances</source>
        <translation>Stapeling van hul kanse</translation>
    </message>
    <message>
        <source>The published vote</source>
        <translation>Die gepubliseerde stemming</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Saadgetal</translation>
    </message>
    <message>
        <source>Testing these settings…</source>
        <translation>Toets hierdie instellings…</translation>
    </message>
    <message>
        <source>The Validation step will test these settings.</source>
        <translation>Die stap Validering sal hierdie instellings toets.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Oversampling counts students with the rarer outcome more than once. Undersampling leaves out some of the others. Neither is usually needed.</source>
        <translation>Oorsteekproefneming tel studente met die skaarser uitkoms meer as een keer. Ondersteekproefneming laat party van die ander weg. Gewoonlik is nie een nodig nie.</translation>
    </message>
    <message>
        <source>Puts all numbers on one scale for the models that compare students: by their mean and spread, or from their lowest to their highest.</source>
        <translation>Sit alle getalle op een skaal vir die modelle wat studente vergelyk: volgens hul gemiddelde en spreiding, of van hul laagste tot hul hoogste.</translation>
    </message>
    <message>
        <source>Keeps only the useful predictors. Forward adds the best one at a time, and backward removes the worst. Pearson keeps those that go with the outcome by themselves. Recursive elimination keeps dropping the weakest in a logistic regression. PCC-RFE is Pearson and then recursive elimination.</source>
        <translation>Behou net die nuttige voorspellers. Voorwaarts voeg die beste een op &apos;n slag by, en terugwaarts verwyder die swakste. Pearson behou dié wat op hul eie met die uitkoms saamgaan. Rekursiewe eliminasie laat telkens die swakste in &apos;n logistiese regressie weg. PCC-RFE is Pearson en dan rekursiewe eliminasie.</translation>
    </message>
    <message>
        <source>A selection is tested on this many groups within the students who are learned from, so that the held-out ones stay unseen.</source>
        <translation>&apos;n Seleksie word op soveel groepe getoets binne die studente by wie geleer word, sodat die teruggehoue studente ongesien bly.</translation>
    </message>
    <message>
        <source>In each run the models learn from a random 80% to 85% of the past students, and are tested on the rest.</source>
        <translation>In elke lopie leer die modelle by &apos;n ewekansige 80% tot 85% van die vorige studente, en word op die res getoets.</translation>
    </message>
    <message>
        <source>Stacking weighs the models&apos; chances by how well they did together. The vote counts only each model&apos;s yes or no, and usually ranks less well.</source>
        <translation>Stapeling weeg die modelle se kanse volgens hoe goed hulle saam gevaar het. Die stemming tel net elke model se ja of nee, en rangskik gewoonlik swakker.</translation>
    </message>
</context>
<context>
    <name>ShortlistPage</name>
    <message>
        <source>Shortlist</source>
        <translation>Kortlys</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lys</translation>
    </message>
    <message>
        <source>Committee&apos;s choices</source>
        <translation>Komitee se keuses</translation>
    </message>
    <message>
        <source>How it was decided</source>
        <translation>Hoe daar besluit is</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Billikheid</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nie gestel</translation>
    </message>
    <message>
        <source>For a blind review. Names and contact details are left out of the exports too.</source>
        <translation>Vir &apos;n blinde beoordeling. Name en kontakbesonderhede word ook uit die uitvoere gelaat.</translation>
    </message>
    <message>
        <source>&amp;Accept…</source>
        <translation>&amp;Aanvaar…</translation>
    </message>
    <message>
        <source>Accepted, and kept under History.</source>
        <translation>Aanvaar, en onder Geskiedenis gehou.</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Versteek name</translation>
    </message>
    <message>
        <source>Students &amp;to flag</source>
        <translation>&amp;Studente om te merk</translation>
    </message>
    <message>
        <source>&amp;Places</source>
        <translation>&amp;Plekke</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Wagfrase</translation>
    </message>
    <message>
        <source>Enter your name, for the log.</source>
        <translation>Tik u naam in, vir die logboek.</translation>
    </message>
    <message>
        <source>&amp;Your name, for the log</source>
        <translation>&amp;U naam, vir die logboek</translation>
    </message>
</context>
<context>
    <name>StudentTab</name>
    <message>
        <source>One student</source>
        <translation>Een student</translation>
    </message>
    <message>
        <source>Type what you know of one student, and leave the rest blank, to see their chance of success.</source>
        <translation>Tik wat u van een student weet, en laat die res leeg, om die kans op sukses te sien.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Voorspel</translation>
    </message>
</context>
<context>
    <name>StudyPane</name>
    <message>
        <source>Shortlist</source>
        <translation>Kortlys</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Redes</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Billikheid</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellings</translation>
    </message>
    <message>
        <source>All &amp;studies</source>
        <translation>Alle &amp;studies</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Opvolg</translation>
    </message>
    <message>
        <source>Record and method</source>
        <translation>Rekord en metode</translation>
    </message>
    <message>
        <source>&amp;Late applicants…</source>
        <translation>Laat &amp;aansoekers…</translation>
    </message>
    <message>
        <source>Choose the file of late applicants</source>
        <translation>Kies die lêer met laat aansoekers</translation>
    </message>
    <message>
        <source>Add &amp;outcomes…</source>
        <translation>Voeg &amp;uitkomste by…</translation>
    </message>
    <message>
        <source>Choose the file of outcomes</source>
        <translation>Kies die lêer met uitkomste</translation>
    </message>
    <message>
        <source>Start this &amp;year&apos;s study</source>
        <translation>Begin van&amp;jaar se studie</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>V&amp;oer uit</translation>
    </message>
    <message>
        <source>The &amp;shortlist…</source>
        <translation>Die &amp;kortlys…</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV file (*.csv)</source>
        <translation>Excel-werkboek (*.xlsx);;CSV-lêer (*.csv)</translation>
    </message>
    <message>
        <source>The committee &amp;pack…</source>
        <translation>Die komitee&amp;pak…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The &amp;figures…</source>
        <translation>Die &amp;syfers…</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>The &amp;recipe…</source>
        <translation>Die &amp;resep…</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Resepte (*.json)</translation>
    </message>
    <message>
        <source>Someone has been erased since.</source>
        <translation>Iemand is sedertdien uitgewis.</translation>
    </message>
    <message>
        <source>Select an applicant to read why they stand where they do.</source>
        <translation>Kies &apos;n aansoeker om die redes vir die posisie te lees.</translation>
    </message>
    <message>
        <source>Export the stored study</source>
        <translation>Voer die gestoorde studie uit</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gestoor as %1.</translation>
    </message>
    <message>
        <source>Computed again</source>
        <translation>Weer bereken</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Verskille</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blad</translation>
    </message>
    <message>
        <source>Late applicants</source>
        <translation>Laat aansoekers</translation>
    </message>
    <message>
        <source>The accepted study is unchanged. To export or accept the new list, take it to the wizard.</source>
        <translation>Die aanvaarde studie is onveranderd. Neem die nuwe lys na die stappe om dit uit te voer of te aanvaar.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Veranderinge</translation>
    </message>
    <message>
        <source>Take it to the &amp;wizard</source>
        <translation>Neem dit na die &amp;stappe</translation>
    </message>
    <message>
        <source>No outcomes have been added to this study, so this year&apos;s will learn from the same past students.</source>
        <translation>Geen uitkomste is by hierdie studie gevoeg nie, dus sal vanjaar s&apos;n by dieselfde vorige studente leer.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Begin nogtans</translation>
    </message>
    <message>
        <source>&amp;Reopen in the wizard</source>
        <translation>He&amp;ropen in die stappe</translation>
    </message>
    <message>
        <source>Ver&amp;ify</source>
        <translation>Veri&amp;fieer</translation>
    </message>
    <message>
        <source>The shortlist as &amp;CSV with decimal commas…</source>
        <translation>Die kortlys as &amp;CSV met desimale kommas…</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>CSV-lêer (*.csv)</translation>
    </message>
    <message>
        <source>Accepted by %1 on %2, and shown as it was then. For an appeal or a declined offer, reopen it and accept the result under another name.</source>
        <translation>Op %2 deur %1 aanvaar, en gewys soos dit toe was. Vir &apos;n appèl of &apos;n geweierde aanbod, heropen dit en aanvaar die resultaat onder &apos;n ander naam.</translation>
    </message>
    <message>
        <source>Every setting under its name in a recipe file, for an audit. Reopen the study to see them in the wizard&apos;s words.</source>
        <translation>Elke instelling onder sy naam in &apos;n reseplêer, vir &apos;n oudit. Heropen die studie om hulle in die woorde van die stappe te sien.</translation>
    </message>
</context>
<context>
    <name>TreeTab</name>
    <message>
        <source>Decision tree</source>
        <translation>Beslissingsboom</translation>
    </message>
    <message>
        <source>The questions by which one tree sorts the past students; select a node to see why it asks what it does.</source>
        <translation>Die vrae waarmee een boom die vorige studente sorteer; kies &apos;n nodus om te sien waarom dit juis dié vraag vra.</translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation>Soort boom</translation>
    </message>
    <message>
        <source>C4.5</source>
        <translation>C4.5</translation>
    </message>
    <message>
        <source>CART</source>
        <translation>CART</translation>
    </message>
    <message>
        <source>Sturges intervals</source>
        <translation>Sturges-intervalle</translation>
    </message>
    <message>
        <source>Gain ratio, not gain</source>
        <translation>Winsverhouding, nie wins nie</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Tekening</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoem in</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoem uit</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Vou alles oop</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>Vou alles toe</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Stoor as prent…</translation>
    </message>
    <message>
        <source>Entropy and gain at node %1</source>
        <translation>Entropie en wins by nodus %1</translation>
    </message>
    <message>
        <source>Save the tree</source>
        <translation>Stoor die boom</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>boom</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Prente (*.png)</translation>
    </message>
</context>
<context>
    <name>UnusualPage</name>
    <message>
        <source>Unusual records</source>
        <translation>Ongewone rekords</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Uitskieters</translation>
    </message>
    <message>
        <source>An outlier is a past student who is unlike the others with the same outcome. Look for typing errors. A record that is rare but true is best kept.</source>
        <translation>&apos;n Uitskieter is &apos;n vorige student wat anders is as die res met dieselfde uitkoms. Soek na tikfoute. Hou liefs &apos;n rekord wat seldsaam maar waar is.</translation>
    </message>
    <message>
        <source>Outlier score</source>
        <translation>Uitskietertelling</translation>
    </message>
    <message>
        <source>Influential records</source>
        <translation>Invloedryke rekords</translation>
    </message>
    <message>
        <source>Cook&apos;s distance</source>
        <translation>Cook-afstand</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>None of your %1 past students stood out as unusual.</source>
        <translation>Nie een van u %1 vorige studente het as ongewoon uitgestaan nie.</translation>
    </message>
    <message>
        <source>%1 of your %2 past students stood out. The models will still learn from everyone.</source>
        <translation>%1 van u %2 vorige studente het uitgestaan. Die modelle sal steeds by almal leer.</translation>
    </message>
    <message>
        <source>%1 of your %2 past students stood out. About %3 will be left out of training, but the models are still tested on everyone.</source>
        <translation>%1 van u %2 vorige studente het uitgestaan. Sowat %3 word uit die opleiding gelaat, maar die modelle word steeds op almal getoets.</translation>
    </message>
    <message>
        <source>An influential record is one student who alone shifts what the logistic regression learns. Look for typing errors.</source>
        <translation>&apos;n Invloedryke rekord is een student wat alleen verskuif wat die logistiese regressie leer. Soek na tikfoute.</translation>
    </message>
</context>
<context>
    <name>UnusualTab</name>
    <message>
        <source>Keep them (recommended)</source>
        <translation>Hou hulle (aanbeveel)</translation>
    </message>
    <message>
        <source>Leave them out of training</source>
        <translation>Laat uit die opleiding</translation>
    </message>
    <message>
        <source>%1 above</source>
        <translation>%1 bo</translation>
    </message>
    <message>
        <source>They bear on none of your models.</source>
        <translation>Hulle raak nie een van u modelle nie.</translation>
    </message>
    <message>
        <source>They bear on: %1.</source>
        <translation>Hulle raak: %1.</translation>
    </message>
    <message>
        <source>Row in file</source>
        <translation>Ry in lêer</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigeer…</translation>
    </message>
    <message>
        <source>Oddest value</source>
        <translation>Vreemdste waarde</translation>
    </message>
</context>
<context>
    <name>ValidationCharts</name>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Gain over drawing lots</source>
        <translation>Wins bo loting</translation>
    </message>
    <message>
        <source>Students taken from the top</source>
        <translation>Studente van bo af geneem</translation>
    </message>
    <message>
        <source>Successes reached</source>
        <translation>Suksesse bereik</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Deur loting</translation>
    </message>
    <message>
        <source>Telling students apart (ROC)</source>
        <translation>Onderskeid tussen studente (ROC)</translation>
    </message>
    <message>
        <source>Failures chosen</source>
        <translation>Mislukkings gekies</translation>
    </message>
    <message>
        <source>Successes chosen</source>
        <translation>Suksesse gekies</translation>
    </message>
    <message>
        <source>Chances against outcomes (calibration)</source>
        <translation>Kanse teenoor uitkomste (kalibrasie)</translation>
    </message>
    <message>
        <source>Share of votes</source>
        <translation>Deel van die stemme</translation>
    </message>
    <message>
        <source>Chance given</source>
        <translation>Kans gegee</translation>
    </message>
    <message>
        <source>Really succeeded</source>
        <translation>Werklik geslaag</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfek</translation>
    </message>
    <message>
        <source>Leavers reached</source>
        <translation>Uitvallers bereik</translation>
    </message>
    <message>
        <source>Risk given</source>
        <translation>Risiko gegee</translation>
    </message>
    <message>
        <source>Risks against outcomes (calibration)</source>
        <translation>Risiko&apos;s teenoor uitkomste (kalibrasie)</translation>
    </message>
    <message>
        <source>Really left</source>
        <translation>Werklik uitgeval</translation>
    </message>
</context>
<context>
    <name>ValidationPage</name>
    <message>
        <source>Validation</source>
        <translation>Validering</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Opsomming</translation>
    </message>
    <message>
        <source>More charts</source>
        <translation>Meer grafieke</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>Open the model lab</source>
        <translation>Maak die modellab oop</translation>
    </message>
    <message>
        <source>How soon you reach the students that you are looking for. The further above the dotted line, the better.</source>
        <translation>Hoe gou u die studente bereik na wie u soek. Hoe verder bo die stippellyn, hoe beter.</translation>
    </message>
    <message>
        <source>Each point on the curve is one place to cut the list. The area under the curve is the AUC, and the larger the better.</source>
        <translation>Elke punt op die kromme is een plek om die lys af te sny. Die oppervlakte onder die kromme is die AUC; hoe groter, hoe beter.</translation>
    </message>
    <message>
        <source>Students grouped by their chance. Near the dotted line, a chance of 70% means that about 70 in 100 succeed.</source>
        <translation>Studente volgens hul kans gegroepeer. Naby die stippellyn beteken &apos;n kans van 70% dat sowat 70 uit 100 slaag.</translation>
    </message>
    <message>
        <source>Joining the models</source>
        <translation>Die modelle verenig</translation>
    </message>
    <message>
        <source>Stacking weighs the models&apos; chances by how well they did together on held-out students. The vote of Steynberg, Lötter and van Vuuren (2017) counts only each model&apos;s yes or no, weighted by its accuracy, and usually ranks less well.</source>
        <translation>Stapeling weeg die modelle se kanse volgens hoe goed hulle saam op teruggehoue studente gevaar het. Die stemming van Steynberg, Lötter en van Vuuren (2017) tel net elke model se ja of nee, geweeg volgens akkuraatheid, en rangskik gewoonlik swakker.</translation>
    </message>
    <message>
        <source>Stack their chances (recommended)</source>
        <translation>Stapel hul kanse (aanbeveel)</translation>
    </message>
    <message>
        <source>Vote, as published</source>
        <translation>Stem, soos gepubliseer</translation>
    </message>
    <message>
        <source>Testing them</source>
        <translation>Hulle toets</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Voue</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Saadgetal</translation>
    </message>
    <message>
        <source>How the models are joined and tested</source>
        <translation>Hoe die modelle verenig en getoets word</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Besig om te bereken…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Reg</translation>
    </message>
    <message>
        <source>Each model&apos;s record</source>
        <translation>Elke model se prestasie</translation>
    </message>
    <message>
        <source>Past students, each predicted while held out</source>
        <translation>Vorige studente, elk voorspel terwyl teruggehou</translation>
    </message>
    <message>
        <source>Students grouped by their risk. Near the dotted line, a risk of 70% means that about 70 in 100 leave.</source>
        <translation>Studente volgens hul risiko gegroepeer. Naby die stippellyn beteken &apos;n risiko van 70% dat sowat 70 uit 100 uitval.</translation>
    </message>
</context>
<context>
    <name>VariableList</name>
    <message>
        <source>Columns; the ticked ones are predictors</source>
        <translation>Kolomme; die gemerktes is voorspellers</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Voorspeller</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Soort</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Leemtes</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Sensitief</translation>
    </message>
    <message>
        <source>Likely leak</source>
        <translation>Moontlike lek</translation>
    </message>
    <message>
        <source>Dates or years</source>
        <translation>Datums of jare</translation>
    </message>
    <message>
        <source>Numbers the rows</source>
        <translation>Nommer die rye</translation>
    </message>
    <message>
        <source>Never varies</source>
        <translation>Wissel nooit</translation>
    </message>
    <message>
        <source>Changed scale</source>
        <translation>Ander skaal</translation>
    </message>
    <message>
        <source>To settle</source>
        <translation>Klaar uit</translation>
    </message>
    <message>
        <source>Suspect values</source>
        <translation>Verdagte waardes</translation>
    </message>
    <message>
        <source>Similar spellings</source>
        <translation>Amper eenders</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>Verskuif</translation>
    </message>
    <message>
        <source>Read as codes</source>
        <translation>As kodes gelees</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>Hoër is beter</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Laer is beter</translation>
    </message>
    <message>
        <source>Higher is better?</source>
        <translation>Hoër is beter?</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>Afgelei</translation>
    </message>
    <message>
        <source>intervals</source>
        <translation>intervalle</translation>
    </message>
    <message>
        <source>Identifies people</source>
        <translation>Identifiseer mense</translation>
    </message>
    <message>
        <source>Checked for fairness</source>
        <translation>Getoets vir billikheid</translation>
    </message>
    <message>
        <source>Sensitive; spellings</source>
        <translation>Sensitief; spellings</translation>
    </message>
</context>
<context>
    <name>VariableView</name>
    <message>
        <source>Higher is better (advised for marks)</source>
        <translation>Hoër is beter (aanbeveel vir punte)</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Instellings…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwyder</translation>
    </message>
    <message>
        <source>A higher value then never lowers a chance, which makes a score easier to defend.</source>
        <translation>&apos;n Hoër waarde verlaag dan nooit &apos;n kans nie, wat &apos;n telling makliker maak om te verdedig.</translation>
    </message>
    <message>
        <source>Its kind, allowed range, scale, intervals and categories</source>
        <translation>Sy soort, toegelate bereik, skaal, intervalle en kategorieë</translation>
    </message>
    <message>
        <source>Values from</source>
        <translation>Waardes vanaf</translation>
    </message>
    <message>
        <source>Values from (× %1)</source>
        <translation>Waardes vanaf (× %1)</translation>
    </message>
    <message>
        <source>%1, past and new</source>
        <translation>%1, vorige en nuwe</translation>
    </message>
    <message>
        <source>Share of the file</source>
        <translation>Deel van die lêer</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>Share of the past students</source>
        <translation>Deel van vorige studente</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Geslaag</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nie geslaag</translation>
    </message>
    <message>
        <source>Merge “%1” into “%2”</source>
        <translation>Voeg “%1” saam met “%2”</translation>
    </message>
</context>
<context>
    <name>VariablesPage</name>
    <message>
        <source>Variables</source>
        <translation>Veranderlikes</translation>
    </message>
    <message>
        <source>Derive a column…</source>
        <translation>Lei &apos;n kolom af…</translation>
    </message>
    <message>
        <source>Edit records…</source>
        <translation>Wysig rekords…</translation>
    </message>
    <message>
        <source>Suspect values (%1)…</source>
        <translation>Verdagte waardes (%1)…</translation>
    </message>
    <message>
        <source>Notes (%1)…</source>
        <translation>Notas (%1)…</translation>
    </message>
    <message>
        <source>A success is %1, a failure is %2. If that is right, go on (predictors: %3).</source>
        <translation>Sukses is %1, mislukking is %2. As dit reg is, gaan voort (voorspellers: %3).</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>How the data was understood</source>
        <translation>Hoe die data verstaan is</translation>
    </message>
</context>
<context>
    <name>WhatIfView</name>
    <message>
        <source>The predictor to change</source>
        <translation>Die voorspeller om te verander</translation>
    </message>
    <message>
        <source>A value to try</source>
        <translation>&apos;n Waarde om te probeer</translation>
    </message>
    <message>
        <source>All other values stay the same, and the list does not change.</source>
        <translation>Alle ander waardes bly dieselfde, en die lys verander nie.</translation>
    </message>
    <message>
        <source>Try a value</source>
        <translation>Probeer &apos;n waarde</translation>
    </message>
</context>
<context>
    <name>WorkDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Kanselleer</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Besig</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>Error: %1</source>
        <translation>Fout: %1</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>Op die opdragreël: %1</translation>
    </message>
    <message>
        <source>Error: There is not enough memory. Close other programs, or use fewer columns.</source>
        <translation>Fout: Daar is nie genoeg geheue nie. Maak ander programme toe, of gebruik minder kolomme.</translation>
    </message>
    <message>
        <source>“%1” was deleted. Backups still hold it.</source>
        <translation>“%1” is geskrap. Rugsteune bevat dit nog.</translation>
    </message>
    <message>
        <source>Discarded: %1</source>
        <translation>Weggegooi: %1</translation>
    </message>
    <message>
        <source>The history is protected by the new passphrase, which cannot be recovered if it is lost. Earlier backups stay as they were.</source>
        <translation>Die geskiedenis word deur die nuwe wagfrase beskerm, wat nie herwin kan word as dit verlore raak nie. Vroeëre rugsteune bly soos dit was.</translation>
    </message>
    <message>
        <source>The history was copied to %1.</source>
        <translation>Die geskiedenis is na %1 gekopieer.</translation>
    </message>
    <message>
        <source>No stored study was found.</source>
        <translation>Geen gestoorde studie is gevind nie.</translation>
    </message>
    <message>
        <source>Passphrase:</source>
        <translation>Wagfrase:</translation>
    </message>
    <message>
        <source>There is no history %1. Check its name and its folder.</source>
        <translation>Daar is geen geskiedenis %1 nie. Gaan die naam en die gids na.</translation>
    </message>
    <message>
        <source>New passphrase:</source>
        <translation>Nuwe wagfrase:</translation>
    </message>
    <message>
        <source>Once more:</source>
        <translation>Nog &apos;n keer:</translation>
    </message>
    <message>
        <source>The two passphrases differ, so nothing was changed. Try again.</source>
        <translation>Die twee wagfrases verskil, dus is niks verander nie. Probeer weer.</translation>
    </message>
    <message>
        <source>Accepted as “%1” in %2, with the fingerprint %3.</source>
        <translation>Aanvaar as “%1” in %2, met die vingerafdruk %3.</translation>
    </message>
    <message>
        <source>The history is now protected. A lost passphrase cannot be recovered.</source>
        <translation>Die geskiedenis is nou beskerm. &apos;n Verlore wagfrase kan nie herwin word nie.</translation>
    </message>
    <message>
        <source>The history has no passphrase. To set one, run “history passphrase”; a lost one cannot be recovered.</source>
        <translation>Die geskiedenis het nie &apos;n wagfrase nie. Stel een met “history passphrase”; &apos;n verlore een kan nie herwin word nie.</translation>
    </message>
    <message>
        <source>%1 (rows: %2, columns: %3)</source>
        <translation>%1 (rye: %2, kolomme: %3)</translation>
    </message>
    <message>
        <source>Sheets: %1</source>
        <translation>Blaaie: %1</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Check its spelling.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie. Gaan die spelling na.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ry</translation>
    </message>
    <message>
        <source>The output cannot be written. Check that the disk has room.</source>
        <translation>Die afvoer kan nie geskryf word nie. Kyk of daar plek op die skyf is.</translation>
    </message>
    <message>
        <source>A CSV file holds the first table alone. Choose another with --table, or save all as .xlsx.</source>
        <translation>&apos;n CSV-lêer bevat net die eerste tabel. Kies &apos;n ander met --table, of stoor almal as .xlsx.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Waarskuwing: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>Risk of leaving</source>
        <translation>Risiko van uitval</translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation>Kans op sukses</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Kans</translation>
    </message>
    <message>
        <source>Average past student</source>
        <translation>Gemiddelde vorige student</translation>
    </message>
    <message>
        <source>Average student</source>
        <translation>Gemiddelde student</translation>
    </message>
    <message>
        <source>Average applicant</source>
        <translation>Gemiddelde aansoeker</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>onbekend</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 is %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punte</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>Al die res</translation>
    </message>
    <message>
        <source>Raised the risk: %1.</source>
        <translation>Het die risiko verhoog: %1.</translation>
    </message>
    <message>
        <source>Raised the chance: %1.</source>
        <translation>Het die kans verhoog: %1.</translation>
    </message>
    <message>
        <source>Lowered the risk: %1.</source>
        <translation>Het die risiko verlaag: %1.</translation>
    </message>
    <message>
        <source>Lowered the chance: %1.</source>
        <translation>Het die kans verlaag: %1.</translation>
    </message>
    <message>
        <source>Everything else: %1.</source>
        <translation>Al die res: %1.</translation>
    </message>
    <message>
        <source>%1: %2%.</source>
        <translation>%1: %2%.</translation>
    </message>
    <message>
        <source>The points show what the models saw in past students with the same values. They describe a pattern; they are not causes, and no judgement of the person.</source>
        <translation>Die punte wys wat die modelle by vorige studente met dieselfde waardes gesien het. Dit beskryf &apos;n patroon; dit is nie oorsake nie, en geen oordeel oor die persoon nie.</translation>
    </message>
    <message>
        <source>“%1” identifies people, so it forms no groups to compare. Choose another column for the fairness audit.</source>
        <translation>“%1” identifiseer mense, en vorm dus nie groepe om te vergelyk nie. Kies &apos;n ander kolom vir die billikheidsoudit.</translation>
    </message>
    <message>
        <source>Neither file has a column “%1” for the fairness audit. Choose from %2.</source>
        <translation>Nie een van die lêers het &apos;n kolom “%1” vir die billikheidsoudit nie. Kies uit %2.</translation>
    </message>
    <message>
        <source>Comparing the groups</source>
        <translation>Vergelyk die groepe</translation>
    </message>
    <message>
        <source>%1 was not audited. %2</source>
        <translation>%1 is nie geoudit nie. %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 en nog %2</translation>
    </message>
    <message>
        <source>Leaving is predicted for %1 of “%2”, but for %3.</source>
        <translation>Uitval word voorspel vir %1 van “%2”, maar vir %3.</translation>
    </message>
    <message>
        <source>Success is predicted for %1 of “%2”, but for %3.</source>
        <translation>Sukses word voorspel vir %1 van “%2”, maar vir %3.</translation>
    </message>
    <message>
        <source>The list flags %1 of “%2”, but %3.</source>
        <translation>Die lys merk %1 van “%2”, maar %3.</translation>
    </message>
    <message>
        <source>The list selects %1 of “%2”, but %3.</source>
        <translation>Die lys kies %1 van “%2”, maar %3.</translation>
    </message>
    <message>
        <source>“%1” (%2 expected to leave, %3 did)</source>
        <translation>“%1” (%2 sou na verwagting uitval, %3 het)</translation>
    </message>
    <message>
        <source>“%1” (%2 expected to succeed, %3 did)</source>
        <translation>“%1” (%2 sou na verwagting slaag, %3 het)</translation>
    </message>
    <message>
        <source>Among past students, the models misjudged %1.</source>
        <translation>Onder vorige studente het die modelle dié verkeerd geskat: %1.</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>%1 van “%2”</translation>
    </message>
    <message>
        <source>Of past students who left, the models overlooked %1, against %2 of “%3”.</source>
        <translation>Van vorige studente wat uitgeval het, het die modelle %1 misgekyk, teenoor %2 van “%3”.</translation>
    </message>
    <message>
        <source>Of past students who succeeded, the models predicted failure for %1, against %2 of “%3”.</source>
        <translation>Van vorige studente wat geslaag het, het die modelle mislukking voorspel vir %1, teenoor %2 van “%3”.</translation>
    </message>
    <message>
        <source>%1 can stand in for %2, so leaving %2 out does not keep it from the models.</source>
        <translation>%1 kan vir %2 instaan; om %2 weg te laat, hou dit dus nie van die modelle weg nie.</translation>
    </message>
    <message>
        <source>Together the predictors can stand in for %1 (AUC %2), so leaving %1 out does not keep it from the models.</source>
        <translation>Saam kan die voorspellers vir %1 instaan (AUC %2); om %1 weg te laat, hou dit dus nie van die modelle weg nie.</translation>
    </message>
    <message>
        <source>Fairness by %1: %2</source>
        <translation>Billikheid volgens %1: %2</translation>
    </message>
    <message>
        <source>No groups were compared: no column looks sensitive or holds an age, and none was chosen.</source>
        <translation>Geen groepe is vergelyk nie: geen kolom lyk sensitief of bevat &apos;n ouderdom nie, en geen is gekies nie.</translation>
    </message>
    <message>
        <source>The fairness audit finds no clear difference between the groups of %1.</source>
        <translation>Die billikheidsoudit vind geen duidelike verskil tussen die groepe van %1 nie.</translation>
    </message>
    <message>
        <source>The fairness audit has findings to weigh for %1.</source>
        <translation>Die billikheidsoudit het bevindings om te oorweeg vir %1.</translation>
    </message>
    <message>
        <source>No number of places is given, so the eligible students who are predicted to leave stand in for the list.</source>
        <translation>Geen getal plekke is gegee nie, dus dien die kwalifiserende studente vir wie uitval voorspel word as die lys.</translation>
    </message>
    <message>
        <source>No places or budget are given, so the eligible applicants who are predicted to succeed stand in for the list.</source>
        <translation>Geen plekke of begroting is gegee nie, dus dien die kwalifiserende aansoekers vir wie sukses voorspel word as die lys.</translation>
    </message>
    <message>
        <source>Only students who enrolled have outcomes, and some of them stayed because they were helped. The records hide who would have left without that help, so a group that had more of it can look safer than it is.</source>
        <translation>Net studente wat ingeskryf het, het uitkomste, en party het gebly omdat hulle gehelp is. Die rekords wys nie wie sonder dié hulp sou uitgeval het nie, dus kan &apos;n groep wat meer hulp gekry het veiliger lyk as wat dit is.</translation>
    </message>
    <message>
        <source>Only funded students have outcomes. Nobody knows how those who were turned down would have done, so if earlier committees were stricter with a group, the records hide it and the models may misjudge that group without this audit showing it.</source>
        <translation>Net befondsde studente het uitkomste. Niemand weet hoe dié wat afgewys is sou gevaar het nie. As vroeëre komitees strenger met &apos;n groep was, wys die rekords dit dus nie, en die modelle kan dié groep verkeerd skat sonder dat hierdie oudit dit toon.</translation>
    </message>
    <message>
        <source>Brackets hold 95% intervals. A ratio compares a group&apos;s rate with the highest rate; below 0.80 is the usual mark for a closer look. A group of fewer than %1 is marked as small, and raises no finding. A difference is a question for people, not proof of unfairness.</source>
        <translation>Die hakies bevat 95%-intervalle. &apos;n Verhouding vergelyk &apos;n groep se koers met die hoogste koers; onder 0,80 is die gewone teken om nader te kyk. &apos;n Groep van minder as %1 word as klein gemerk, en lei nie tot &apos;n bevinding nie. &apos;n Verskil is &apos;n vraag vir mense, nie &apos;n bewys van onbillikheid nie.</translation>
    </message>
    <message>
        <source>Only the past students&apos; file has this column, so the list cannot be counted by it.</source>
        <translation>Net die vorige studente se lêer het hierdie kolom, dus kan die lys nie daarvolgens getel word nie.</translation>
    </message>
    <message>
        <source>The past students&apos; file lacks this column, so the models cannot be tested by it.</source>
        <translation>Die vorige studente se lêer het nie hierdie kolom nie, dus kan die modelle nie daarvolgens getoets word nie.</translation>
    </message>
    <message>
        <source>The models use this column as a predictor.</source>
        <translation>Die modelle gebruik hierdie kolom as voorspeller.</translation>
    </message>
    <message>
        <source>The models do not use this column.</source>
        <translation>Die modelle gebruik nie hierdie kolom nie.</translation>
    </message>
    <message>
        <source>Share of pool</source>
        <translation>Deel van poel</translation>
    </message>
    <message>
        <source>the group&apos;s part of everyone in the file</source>
        <translation>die groep se deel van almal in die lêer</translation>
    </message>
    <message>
        <source>Share of list</source>
        <translation>Deel van lys</translation>
    </message>
    <message>
        <source>its part of those on the list</source>
        <translation>sy deel van dié op die lys</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemerk</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Gekies</translation>
    </message>
    <message>
        <source>the part of the group that is on the list</source>
        <translation>die deel van die groep wat op die lys is</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhouding</translation>
    </message>
    <message>
        <source>that rate over the highest rate of a group that is not small</source>
        <translation>dié koers gedeel deur die hoogste koers van &apos;n groep wat nie klein is nie</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Verwag</translation>
    </message>
    <message>
        <source>the group&apos;s mean chance of success</source>
        <translation>die groep se gemiddelde kans op sukses</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Geslaag</translation>
    </message>
    <message>
        <source>the part that really did</source>
        <translation>die deel wat werklik het</translation>
    </message>
    <message>
        <source>Successes missed</source>
        <translation>Suksesse gemis</translation>
    </message>
    <message>
        <source>of those who succeeded, the part predicted to fail</source>
        <translation>van dié wat geslaag het, die deel vir wie mislukking voorspel is</translation>
    </message>
    <message>
        <source>Failures missed</source>
        <translation>Mislukkings gemis</translation>
    </message>
    <message>
        <source>of those who failed, the part predicted to succeed</source>
        <translation>van dié wat nie geslaag het nie, die deel vir wie sukses voorspel is</translation>
    </message>
    <message>
        <source>the group&apos;s mean risk of leaving</source>
        <translation>die groep se gemiddelde risiko van uitval</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Uitgeval</translation>
    </message>
    <message>
        <source>Leavers missed</source>
        <translation>Uitvallers gemis</translation>
    </message>
    <message>
        <source>of those who left, the part predicted to stay</source>
        <translation>van dié wat uitgeval het, die deel wat volgens voorspelling sou bly</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Vals alarms</translation>
    </message>
    <message>
        <source>of those who stayed, the part predicted to leave</source>
        <translation>van dié wat gebly het, die deel vir wie uitval voorspel is</translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation>%1 (%2–%3)</translation>
    </message>
    <message>
        <source>%1 (small)</source>
        <translation>%1 (klein)</translation>
    </message>
    <message>
        <source>This pool</source>
        <translation>Hierdie poel</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Mense</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 is %2.</translation>
    </message>
    <message>
        <source>%1, a group of %2: %3.</source>
        <translation>%1, &apos;n groep van %2: %3.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groep</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Getel</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maatstaf</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>Low (95%)</source>
        <translation>Laag (95%)</translation>
    </message>
    <message>
        <source>High (95%)</source>
        <translation>Hoog (95%)</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Opmerking</translation>
    </message>
    <message>
        <source>Small group</source>
        <translation>Klein groep</translation>
    </message>
    <message>
        <source>Override: in</source>
        <translation>Ingryping: in</translation>
    </message>
    <message>
        <source>Override: out</source>
        <translation>Ingryping: uit</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>Nie gekies</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ingryping</translation>
    </message>
    <message>
        <source>Chance (%)</source>
        <translation>Kans (%)</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Uitkoms</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Deur</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Onbekend</translation>
    </message>
    <message>
        <source>The AUC on these outcomes is %1 (95% interval %2 to %3); on past students it was %4. The accuracy is %5.</source>
        <translation>Die AUC op hierdie uitkomste is %1 (95%-interval %2 tot %3); op vorige studente was dit %4. Die akkuraatheid is %5.</translation>
    </message>
    <message>
        <source>Outcomes are known for %1 of %2 applicants: %3% succeeded, where %4% were predicted to.</source>
        <translation>Uitkomste is bekend vir %1 van %2 aansoekers: %3% het geslaag, teenoor die voorspelde %4%.</translation>
    </message>
    <message>
        <source>The two agree as well as can be expected.</source>
        <translation>Die twee stem so goed ooreen as wat verwag kan word.</translation>
    </message>
    <message>
        <source>The chances were too hopeful.</source>
        <translation>Die kanse was te hoopvol.</translation>
    </message>
    <message>
        <source>The chances were too cautious.</source>
        <translation>Die kanse was te versigtig.</translation>
    </message>
    <message>
        <source>That is too few outcomes to judge by.</source>
        <translation>Dit is te min uitkomste om op te oordeel.</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekend</translation>
    </message>
    <message>
        <source>Predicted (%)</source>
        <translation>Voorspel (%)</translation>
    </message>
    <message>
        <source>Actual (%)</source>
        <translation>Werklik (%)</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-interval</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 tot %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>Usually only the funded have outcomes. They were chosen for their high chances and so are much alike, which makes the AUC among them look worse than it is among all applicants. Go by predicted against actual.</source>
        <translation>Gewoonlik het net befondsde studente uitkomste. Hulle is om hul hoë kanse gekies en is dus baie eenders, wat die AUC onder hulle swakker laat lyk as onder alle aansoekers. Kyk eerder na voorspel teenoor werklik.</translation>
    </message>
    <message>
        <source>Students who were given support may have done better than predicted because of it.</source>
        <translation>Studente wat ondersteun is, het dalk juis daarom beter as voorspel gevaar.</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Per vlak</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Vlak</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrasie</translation>
    </message>
    <message>
        <source>Chance from (%)</source>
        <translation>Kans vanaf (%)</translation>
    </message>
    <message>
        <source>By decision</source>
        <translation>Per besluit</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Besluit</translation>
    </message>
    <message>
        <source>Each override</source>
        <translation>Elke ingryping</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Volgens %1</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegee</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Onder %1</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 tot onder %2</translation>
    </message>
    <message>
        <source>%1 and over</source>
        <translation>%1 en meer</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Give that header to the column that holds it.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie. Gee dié opskrif aan die kolom wat dit bevat.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, so its column “%3” was used.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie, dus is sy kolom “%3” gebruik.</translation>
    </message>
    <message>
        <source>%1 gives %2 two outcomes, “%3” and “%4”. Remove the row that is wrong.</source>
        <translation>%1 gee vir %2 twee uitkomste, “%3” en “%4”. Verwyder die verkeerde ry.</translation>
    </message>
    <message>
        <source>None of the IDs in %1 is that of an applicant in this study. Check the file and the study.</source>
        <translation>Nie een van die ID&apos;s in %1 behoort aan &apos;n aansoeker in hierdie studie nie. Gaan die lêer en die studie na.</translation>
    </message>
    <message>
        <source>IDs that are not in this study were passed over, %1 in all: %2.</source>
        <translation>ID&apos;s wat nie in hierdie studie is nie, is oorgeslaan, altesaam %1: %2.</translation>
    </message>
    <message>
        <source>These outcomes are neither a success nor a failure, and count as still unknown: %1.</source>
        <translation>Hierdie uitkomste is nóg sukses nóg mislukking, en tel as nog onbekend: %1.</translation>
    </message>
    <message>
        <source>The file replaces an earlier, opposite outcome for %1.</source>
        <translation>Die lêer vervang &apos;n vroeëre, teenoorgestelde uitkoms vir %1.</translation>
    </message>
    <message>
        <source>Working out the reasons</source>
        <translation>Bereken die redes</translation>
    </message>
    <message>
        <source>%1 takes a number such as 12 or 12.5, not “%2”.</source>
        <translation>%1 neem &apos;n getal soos 12 of 12.5, nie “%2” nie.</translation>
    </message>
    <message>
        <source>No past student has “%2” for %1. Choose from %3.</source>
        <translation>Geen vorige student het “%2” vir %1 nie. Kies uit %3.</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Voorspeller</translation>
    </message>
    <message>
        <source>Box-Tidwell p-value</source>
        <translation>Box-Tidwell-p-waarde</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Every Box-Tidwell p-value is at least %1.</source>
        <translation>Elke Box-Tidwell-p-waarde is minstens %1.</translation>
    </message>
    <message>
        <source>The effect of %1 is curved (Box-Tidwell p below %2).</source>
        <translation>Die effek van %1 is gekrom (Box-Tidwell-p onder %2).</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Voldoen</translation>
    </message>
    <message>
        <source>Violated</source>
        <translation>Oortree</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>N.v.t.</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>Bevestig</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Aanname</translation>
    </message>
    <message>
        <source>The assumption &quot;%1&quot; is violated (%2). %3</source>
        <translation>Die aanname &quot;%1&quot; word oortree (%2). %3</translation>
    </message>
    <message>
        <source>Every past student had the same outcome in these categories, shown with their number of students: %1. Plain logistic regression would give them 0% or 100%; the models do not.</source>
        <translation>In hierdie kategorieë, met hul getal studente gewys, het elke vorige student dieselfde uitkoms gehad: %1. Gewone logistiese regressie sou hulle 0% of 100% gee; die modelle doen dit nie.</translation>
    </message>
    <message>
        <source>For the assumption checks only, the rarest values of %1 count as one value, shown as &quot;…&quot;.</source>
        <translation>Net vir die aannametoetse tel die seldsaamste waardes van %1 as een waarde, gewys as &quot;…&quot;.</translation>
    </message>
    <message>
        <source>Checking the assumptions</source>
        <translation>Toets die aannames</translation>
    </message>
    <message>
        <source>Durbin-Watson is %1, within %2 to %3.</source>
        <translation>Durbin-Watson is %1, binne %2 tot %3.</translation>
    </message>
    <message>
        <source>Durbin-Watson is %1, outside %2 to %3. The IDs may follow the outcome, or something like the campus or the year that is no predictor.</source>
        <translation>Durbin-Watson is %1, buite %2 tot %3. Die ID&apos;s volg dalk die uitkoms, of iets soos die kampus of die jaar wat nie &apos;n voorspeller is nie.</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistiek</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minstens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Hoogstens</translation>
    </message>
    <message>
        <source>No measurement errors</source>
        <translation>Geen meetfoute</translation>
    </message>
    <message>
        <source>The values were recorded correctly. The program can point out odd ones, but only you can confirm this.</source>
        <translation>Die waardes is reg aangeteken. Die program kan vreemdes uitwys, maar net u kan dit bevestig.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Lêer</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ry</translation>
    </message>
    <message>
        <source>Why it is suspect</source>
        <translation>Waarom dit verdag is</translation>
    </message>
    <message>
        <source>No value looks suspect.</source>
        <translation>Geen waarde lyk verdag nie.</translation>
    </message>
    <message>
        <source>Suspect values: %1. Each counts as a gap until you correct or confirm it.</source>
        <translation>Verdagte waardes: %1. Elkeen tel as &apos;n leemte totdat u dit korrigeer of bevestig.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Waardes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Studente</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Sukses</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Mislukking</translation>
    </message>
    <message>
        <source>Outcome coding</source>
        <translation>Kodering van uitkomste</translation>
    </message>
    <message>
        <source>The outcome that you hope for counts as 1, the other as 0.</source>
        <translation>Die uitkoms waarop u hoop, tel as 1, die ander as 0.</translation>
    </message>
    <message>
        <source>Success (%1) is coded 1, and failure (%2) is coded 0.</source>
        <translation>Sukses (%1) is as 1 gekodeer, en mislukking (%2) as 0.</translation>
    </message>
    <message>
        <source>Nobody is both a success and a failure. A breach stops the study.</source>
        <translation>Niemand is sowel &apos;n sukses as &apos;n mislukking nie. &apos;n Oortreding stop die studie.</translation>
    </message>
    <message>
        <source>No value and no student falls under both outcomes.</source>
        <translation>Geen waarde en geen student val onder albei uitkomste nie.</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Steekproefgrootte</translation>
    </message>
    <message>
        <source>There are enough past students to learn from.</source>
        <translation>Daar is genoeg vorige studente om by te leer.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Nodig</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Beskikbaar</translation>
    </message>
    <message>
        <source>Past students needed</source>
        <translation>Vorige studente nodig</translation>
    </message>
    <message>
        <source>Students with the rarer outcome</source>
        <translation>Studente met die seldsamer uitkoms</translation>
    </message>
    <message>
        <source>All past students</source>
        <translation>Alle vorige studente</translation>
    </message>
    <message>
        <source>%1 past students, %2 of them with the rarer outcome, are enough for every model.</source>
        <translation>%1 vorige studente, %2 van hulle met die seldsamer uitkoms, is genoeg vir elke model.</translation>
    </message>
    <message>
        <source>%1 past students, %2 of them with the rarer outcome, are fewer than some models ask for.</source>
        <translation>%1 vorige studente, %2 van hulle met die seldsamer uitkoms, is minder as wat party modelle vra.</translation>
    </message>
    <message>
        <source>%1: no past student is above %2.</source>
        <translation>%1: geen vorige student is bo %2 nie.</translation>
    </message>
    <message>
        <source>%1: those above %2 (%3 of %4) are left out of training.</source>
        <translation>%1: dié bo %2 (%3 van %4) word uit die opleiding gelaat.</translation>
    </message>
    <message>
        <source>%1: those above %2 (%3 of %4) are kept in training.</source>
        <translation>%1: dié bo %2 (%3 van %4) bly in die opleiding.</translation>
    </message>
    <message>
        <source>No influential records</source>
        <translation>Geen invloedryke rekords</translation>
    </message>
    <message>
        <source>No single past student changes the model much.</source>
        <translation>Geen enkele vorige student verander die model baie nie.</translation>
    </message>
    <message>
        <source>Cook&apos;s distance</source>
        <translation>Cook-afstand</translation>
    </message>
    <message>
        <source>No outliers</source>
        <translation>Geen uitskieters</translation>
    </message>
    <message>
        <source>No past student is very unlike the others who had the same outcome.</source>
        <translation>Geen vorige student verskil baie van die ander met dieselfde uitkoms nie.</translation>
    </message>
    <message>
        <source>Outlier score</source>
        <translation>Uitskietertelling</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>oneindig</translation>
    </message>
    <message>
        <source>VIF</source>
        <translation>VIF</translation>
    </message>
    <message>
        <source>Generalised VIF of the column</source>
        <translation>Veralgemeende VIF van die kolom</translation>
    </message>
    <message>
        <source>Every VIF is below %1.</source>
        <translation>Elke VIF is onder %1.</translation>
    </message>
    <message>
        <source>The VIF is %1 or more for %2: other predictors say much the same.</source>
        <translation>Die VIF is %1 of meer vir %2: ander voorspellers sê min of meer dieselfde.</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Al die ander</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is %3, so it counts as a gap and was filled in.</source>
        <translation>%1 is “%2” (%3); dit tel dus as &apos;n leemte en is ingevul.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is %3, so it counts as a gap until it is corrected or confirmed.</source>
        <translation>%1 is “%2” (%3); dit tel dus as &apos;n leemte totdat dit gekorrigeer of bevestig is.</translation>
    </message>
    <message>
        <source>%1 is missing and was filled in.</source>
        <translation>%1 ontbreek en is ingevul.</translation>
    </message>
    <message>
        <source>%1 is %2, beyond every past value, so it counts as %3.</source>
        <translation>%1 is %2, buite alle vorige waardes, en tel dus as %3.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which few past students had (%3), all with the same outcome.</source>
        <translation>%1 is “%2”, wat min vorige studente gehad het (%3), almal met dieselfde uitkoms.</translation>
    </message>
    <message>
        <source>“%1” (%2 students, who all failed)</source>
        <translation>“%1” (%2 studente, van wie niemand geslaag het nie)</translation>
    </message>
    <message>
        <source>“%1” (%2 students, who all succeeded)</source>
        <translation>“%1” (%2 studente, wat almal geslaag het)</translation>
    </message>
    <message>
        <source>“%1” (one student, who failed)</source>
        <translation>“%1” (een student, wat nie geslaag het nie)</translation>
    </message>
    <message>
        <source>“%1” (one student, who succeeded)</source>
        <translation>“%1” (een student, wat geslaag het)</translation>
    </message>
    <message>
        <source>In %1, applicants have small categories whose past students all share one outcome, which is weak evidence: %2.</source>
        <translation>In %1 het aansoekers klein kategorieë waarvan die vorige studente almal een uitkoms deel, wat swak getuienis is: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>average</source>
        <translation>gemiddeld</translation>
    </message>
    <message>
        <source>%1 is “%2”, never seen among past students, so it counts as %3.</source>
        <translation>%1 is “%2”, wat nooit by vorige studente voorgekom het nie, en tel dus as %3.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Choose one of its columns: %3.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie. Kies een van sy kolomme: %3.</translation>
    </message>
    <message>
        <source>Do without “%1”</source>
        <translation>Werk sonder “%1”</translation>
    </message>
    <message>
        <source>Do without an intake</source>
        <translation>Werk sonder &apos;n inname</translation>
    </message>
    <message>
        <source>Only the applicants have the column “%1”. Choose one that gives each past student&apos;s intake.</source>
        <translation>Net die aansoekers het die kolom “%1”. Kies een wat elke vorige student se inname gee.</translation>
    </message>
    <message>
        <source>%1 gives no intake year for %2 (the first is in %3). Fill in a year or a date for every past student.</source>
        <translation>%1 gee nie &apos;n innamejaar vir %2 nie (die eerste is in %3). Vul vir elke vorige student &apos;n jaar of datum in.</translation>
    </message>
    <message>
        <source>Some IDs are in both files, %1 in all: %2. If these are the same people, the models have seen their outcomes; remove them from one of the files.</source>
        <translation>Party ID&apos;s is in albei lêers, altesaam %1: %2. As dit dieselfde mense is, het die modelle hul uitkomste gesien; verwyder hulle uit een van die lêers.</translation>
    </message>
    <message>
        <source>Some applicants have the same %1 as a past student, so they may be in both files: %2.</source>
        <translation>Party aansoekers het dieselfde %1 as &apos;n vorige student, en is dus dalk in albei lêers: %2.</translation>
    </message>
    <message>
        <source>it needs a name of its own</source>
        <translation>dit het &apos;n eie naam nodig</translation>
    </message>
    <message>
        <source>a year takes one column, a sum or a mean two or more, and the others two</source>
        <translation>&apos;n jaar neem een kolom, &apos;n som of gemiddelde twee of meer, en die ander twee</translation>
    </message>
    <message>
        <source>the past students have no column “%1”</source>
        <translation>die vorige studente het nie &apos;n kolom “%1” nie</translation>
    </message>
    <message>
        <source>“%1” is read as categories, not as numbers</source>
        <translation>“%1” word as kategorieë gelees, nie as getalle nie</translation>
    </message>
    <message>
        <source>“%1” holds neither dates nor years</source>
        <translation>“%1” bevat nóg datums nóg jare</translation>
    </message>
    <message>
        <source>“%1” holds dates, which give only a year or an age</source>
        <translation>“%1” bevat datums, wat net &apos;n jaar of ouderdom gee</translation>
    </message>
    <message>
        <source>The column %1 cannot be derived: %2.</source>
        <translation>Die kolom %1 kan nie afgelei word nie: %2.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Verwyder “%1”</translation>
    </message>
    <message>
        <source>The change to %1 names the column “%2”, which %3 does not have. Check its spelling.</source>
        <translation>Die verandering aan %1 noem die kolom “%2”, wat %3 nie het nie. Gaan die spelling na.</translation>
    </message>
    <message>
        <source>No record in %1 has the ID “%2”, so it cannot be changed. Check the ID.</source>
        <translation>Geen rekord in %1 het die ID “%2” nie, dus kan dit nie verander word nie. Gaan die ID na.</translation>
    </message>
    <message>
        <source>Different records in %1 have the ID “%2”, so it is unclear which one to change. Give each its own ID in the file.</source>
        <translation>Verskillende rekords in %1 het die ID “%2”, dus is dit onduidelik watter een moet verander. Gee elkeen sy eie ID in die lêer.</translation>
    </message>
    <message>
        <source>Changed by hand in %1: %2.</source>
        <translation>Met die hand verander in %1: %2.</translation>
    </message>
    <message>
        <source>These changes were made for other records than %1 now holds, so they were not applied: %2.</source>
        <translation>Hierdie veranderinge is gemaak vir ander rekords as wat %1 nou bevat, en is dus nie toegepas nie: %2.</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 bygevoeg</translation>
    </message>
    <message>
        <source>%1 of %2 confirmed</source>
        <translation>%1 van %2 bevestig</translation>
    </message>
    <message>
        <source>%1 of %2 set to “%3”</source>
        <translation>%1 van %2 op “%3” gestel</translation>
    </message>
    <message>
        <source>%1 has two headers that differ only in case or spacing, so “%2” is called “%3” here.</source>
        <translation>%1 het twee opskrifte wat net in hoofletters of spasies verskil, dus heet “%2” hier “%3”.</translation>
    </message>
    <message>
        <source>Several columns look like an ID (%1). Until you choose one, students go by their row numbers.</source>
        <translation>Verskeie kolomme lyk soos &apos;n ID (%1). Totdat u een kies, word studente aan hul rynommers geken.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, but it has “%3”. If they are the same, match them.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie, maar wel “%3”. As dit dieselfde is, pas hulle bymekaar.</translation>
    </message>
    <message>
        <source>“%1” is “%2”</source>
        <translation>“%1” is “%2”</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Add it to the file, or match it with the header that it has there.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie. Voeg dit by die lêer, of pas dit by die opskrif wat dit daar het.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>date</source>
        <translation>datum</translation>
    </message>
    <message>
        <source>number</source>
        <translation>getal</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>georden</translation>
    </message>
    <message>
        <source>category</source>
        <translation>kategorie</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Soort</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Leemtes</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>Op die opdragreël: %1</translation>
    </message>
    <message>
        <source>It is a likely leak: filled in for past students but empty for the applicants, so probably recorded later.</source>
        <translation>Dit is waarskynlik &apos;n lek: ingevul vir vorige studente maar leeg vir die aansoekers, dus seker later aangeteken.</translation>
    </message>
    <message>
        <source>It is a likely leak: filled in for only one of the two outcomes, so probably recorded later.</source>
        <translation>Dit is waarskynlik &apos;n lek: net vir een van die twee uitkomste ingevul, dus seker later aangeteken.</translation>
    </message>
    <message>
        <source>It is a likely leak: by itself it gives away the outcome of %1% of past students, so it was probably recorded later.</source>
        <translation>Dit is waarskynlik &apos;n lek: op sy eie verklap dit die uitkoms van %1% van die vorige studente, dus is dit seker later aangeteken.</translation>
    </message>
    <message>
        <source>The two files seem to be swapped: the outcome “%1” is filled in %2, which was given as the applicants, and not in %3. Swap them.</source>
        <translation>Die twee lêers lyk omgeruil: die uitkoms “%1” is ingevul in %2, wat as die aansoekers gegee is, en nie in %3 nie. Ruil hulle om.</translation>
    </message>
    <message>
        <source>Choose the column that says what became of the past students.</source>
        <translation>Kies die kolom wat sê wat van die vorige studente geword het.</translation>
    </message>
    <message>
        <source>“%1” counts as both a success and a failure. Choose one of the two.</source>
        <translation>“%1” tel as sowel sukses as mislukking. Kies een van die twee.</translation>
    </message>
    <message>
        <source>No past student has the outcome “%1”, but some have “%2”. Say whether that is a success or a failure.</source>
        <translation>Geen vorige student het die uitkoms “%1” nie, maar party het “%2”. Sê of dit sukses of mislukking is.</translation>
    </message>
    <message>
        <source>No past student has the outcome “%1”.</source>
        <translation>Geen vorige student het die uitkoms “%1” nie.</translation>
    </message>
    <message>
        <source>Say which outcomes in %1 count as a success. It holds %2.</source>
        <translation>Sê watter uitkomste in %1 as sukses tel. Dit bevat %2.</translation>
    </message>
    <message>
        <source>Say which of the other outcomes in %1 count as a failure: %2. Students with the rest are left out.</source>
        <translation>Sê watter van die ander uitkomste in %1 as mislukking tel: %2. Studente met die res word weggelaat.</translation>
    </message>
    <message>
        <source>Too few past students have a usable outcome: %1, where at least %2 are needed. Add the students of more years.</source>
        <translation>Te min vorige studente het &apos;n bruikbare uitkoms: %1, terwyl minstens %2 nodig is. Voeg meer jare se studente by.</translation>
    </message>
    <message>
        <source>The past students have only one outcome in %1 (successes: %2, failures: %3), so there is nothing to tell apart. Add students with the other outcome, or check which values count as success and as failure.</source>
        <translation>Die vorige studente het net een uitkoms in %1 (suksesse: %2, mislukkings: %3), dus is daar niks om te onderskei nie. Voeg studente met die ander uitkoms by, of kyk watter waardes as sukses en as mislukking tel.</translation>
    </message>
    <message>
        <source>Too few past students have one of the outcomes (successes: %1, failures: %2); at least %3 of each are needed. Add the students of more years.</source>
        <translation>Te min vorige studente het een van die uitkomste (suksesse: %1, mislukkings: %2); minstens %3 van elk is nodig. Voeg meer jare se studente by.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>Past students whose outcome is neither a success nor a failure are left out, %1 in all: %2.</source>
        <translation>Vorige studente wie se uitkoms nóg sukses nóg mislukking is, word weggelaat, altesaam %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no outcomes under “%2”. Choose a file of past students whose outcomes are known.</source>
        <translation>%1 bevat geen uitkomste onder “%2” nie. Kies &apos;n lêer met vorige studente wie se uitkomste bekend is.</translation>
    </message>
    <message>
        <source>%1 already holds outcomes under “%2”. They are not used; check that the two files are not swapped.</source>
        <translation>%1 bevat reeds uitkomste onder “%2”. Dit word nie gebruik nie; maak seker dat die twee lêers nie omgeruil is nie.</translation>
    </message>
    <message>
        <source>Leave %1 out</source>
        <translation>Laat %1 weg</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, so its students have gaps there.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie, dus het sy studente daar leemtes.</translation>
    </message>
    <message>
        <source>Otherwise leave it out.</source>
        <translation>Laat dit andersins weg.</translation>
    </message>
    <message>
        <source>Otherwise give the applicants&apos; intake year.</source>
        <translation>Gee andersins die aansoekers se innamejaar.</translation>
    </message>
    <message>
        <source>In %1, a point is read as a decimal point, so “%2” is less than a thousand.</source>
        <translation>In %1 word &apos;n punt as desimale punt gelees, dus is “%2” minder as duisend.</translation>
    </message>
    <message>
        <source>The column “%1” of %2 is read as “%3”.</source>
        <translation>Die kolom “%1” van %2 word as “%3” gelees.</translation>
    </message>
    <message>
        <source>%1 has “%2” (%3)</source>
        <translation>%1 het “%2” (%3)</translation>
    </message>
    <message>
        <source>In %1, what lies %2 counts as a gap until you correct or confirm it: %3.</source>
        <translation>In %1 tel sulke waardes (%2) as leemtes totdat u dit korrigeer of bevestig: %3.</translation>
    </message>
    <message>
        <source>“%1” may be “%2”</source>
        <translation>“%1” is dalk “%2”</translation>
    </message>
    <message>
        <source>In %1, %2. They stay apart unless you merge them.</source>
        <translation>In %1: %2. Hulle bly apart tensy u hulle saamvoeg.</translation>
    </message>
    <message>
        <source>The order of %1 leaves out %2. Give every category its place, or merge it with another.</source>
        <translation>Die volgorde van %1 laat %2 uit. Gee elke kategorie sy plek, of voeg dit met &apos;n ander saam.</translation>
    </message>
    <message>
        <source>Put them last</source>
        <translation>Sit hulle laaste</translation>
    </message>
    <message>
        <source>The categories of %1 have no order, so none is higher or lower. Put them in order first.</source>
        <translation>Die kategorieë van %1 het geen volgorde nie, dus is geeneen hoër of laer nie. Orden hulle eers.</translation>
    </message>
    <message>
        <source>Let the models decide</source>
        <translation>Laat die modelle beslis</translation>
    </message>
    <message>
        <source>%1 is read as categories, so it can have no range, intervals or scale. Read it as numbers first.</source>
        <translation>%1 word as kategorieë gelees, en kan dus nie &apos;n bereik, intervalle of skaal hê nie. Lees dit eers as getalle.</translation>
    </message>
    <message>
        <source>Read it as numbers</source>
        <translation>Lees dit as getalle</translation>
    </message>
    <message>
        <source>The student with the ID “%1” is under both outcomes in %2, in rows %3 and %4. Remove the record that is wrong, or correct its ID.</source>
        <translation>Die student met die ID “%1” is onder albei uitkomste in %2, in rye %3 en %4. Verwyder die verkeerde rekord, of korrigeer sy ID.</translation>
    </message>
    <message>
        <source>The ID “%1” occurs twice in %2, in rows %3 and %4. Remove one of the records, or correct its ID.</source>
        <translation>Die ID “%1” kom twee keer in %2 voor, in rye %3 en %4. Verwyder een van die rekords, of korrigeer sy ID.</translation>
    </message>
    <message>
        <source>The ID “%1” of an added record is already in %2. Give the record another ID.</source>
        <translation>Die ID “%1” van &apos;n bygevoegde rekord is reeds in %2. Gee die rekord &apos;n ander ID.</translation>
    </message>
    <message>
        <source>Remove the record (%1)</source>
        <translation>Verwyder die rekord (%1)</translation>
    </message>
    <message>
        <source>For students in more than one past file (%1 in all: %2), only the latest record counts. From oldest to latest, the files are %3.</source>
        <translation>Vir studente in meer as een vorige lêer (altesaam %1: %2) tel net die jongste rekord. Van oudste tot jongste is die lêers %3.</translation>
    </message>
    <message>
        <source>added by hand</source>
        <translation>met die hand bygevoeg</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, ry %2</translation>
    </message>
    <message>
        <source>In %1, a record with no ID goes by its row in the file: %2.</source>
        <translation>In %1 word &apos;n rekord sonder ID aan sy ry in die lêer geken: %2.</translation>
    </message>
    <message>
        <source>It is sensitive (%1).</source>
        <translation>Dit is sensitief (%1).</translation>
    </message>
    <message>
        <source>It is marked as sensitive.</source>
        <translation>Dit is as sensitief gemerk.</translation>
    </message>
    <message>
        <source>It is the ID.</source>
        <translation>Dit is die ID.</translation>
    </message>
    <message>
        <source>It is the outcome.</source>
        <translation>Dit is die uitkoms.</translation>
    </message>
    <message>
        <source>It is the intake.</source>
        <translation>Dit is die inname.</translation>
    </message>
    <message>
        <source>Only the applicants have it.</source>
        <translation>Net die aansoekers het dit.</translation>
    </message>
    <message>
        <source>It is empty for the past students.</source>
        <translation>Dit is leeg vir die vorige studente.</translation>
    </message>
    <message>
        <source>It is the same for all past students.</source>
        <translation>Dit is dieselfde vir alle vorige studente.</translation>
    </message>
    <message>
        <source>Like a name or a phone number, it picks out single people and says nothing about others.</source>
        <translation>Soos &apos;n naam of telefoonnommer wys dit enkele mense uit en sê dit niks oor ander nie.</translation>
    </message>
    <message>
        <source>It seems only to number the rows.</source>
        <translation>Dit lyk of dit net die rye nommer.</translation>
    </message>
    <message>
        <source>It holds dates or years, which move on with each intake. Derive an age from it, or use it as a year.</source>
        <translation>Dit bevat datums of jare, wat met elke inname aanskuif. Lei &apos;n ouderdom daaruit af, of gebruik dit as &apos;n jaar.</translation>
    </message>
    <message>
        <source>It restates %1, which is sensitive.</source>
        <translation>Dit herhaal %1, wat sensitief is.</translation>
    </message>
    <message>
        <source>It is a likely leak: the outcome is worked out from it.</source>
        <translation>Dit is waarskynlik &apos;n lek: die uitkoms word daaruit bereken.</translation>
    </message>
    <message>
        <source>It is a likely leak, being derived from %1.</source>
        <translation>Dit is waarskynlik &apos;n lek, want dit is van %1 afgelei.</translation>
    </message>
    <message>
        <source>It is derived from %1, which is sensitive.</source>
        <translation>Dit is afgelei van %1, wat sensitief is.</translation>
    </message>
    <message>
        <source>%1 cannot be a predictor. %2 Leave it out.</source>
        <translation>%1 kan nie &apos;n voorspeller wees nie. %2 Laat dit weg.</translation>
    </message>
    <message>
        <source>%1 is used as you chose. %2</source>
        <translation>%1 word gebruik soos u gekies het. %2</translation>
    </message>
    <message>
        <source>%1 is not used. %2</source>
        <translation>%1 word nie gebruik nie. %2</translation>
    </message>
    <message>
        <source>%1 is used. Check that your rules allow a choice that depends on age.</source>
        <translation>%1 word gebruik. Maak seker dat u reëls &apos;n keuse toelaat wat van ouderdom afhang.</translation>
    </message>
    <message>
        <source>No column is left to predict from. Choose at least one predictor.</source>
        <translation>Geen kolom bly oor om uit te voorspel nie. Kies minstens een voorspeller.</translation>
    </message>
    <message>
        <source>The values are right as they are</source>
        <translation>Die waardes is reg soos dit is</translation>
    </message>
    <message>
        <source>%1 seems to have changed its scale: typical values are %2 for past students but %3 for the applicants. Rescale it, leave it out, or confirm that the values are right.</source>
        <translation>Dit lyk of %1 se skaal verander het: tipiese waardes is %2 vir vorige studente maar %3 vir die aansoekers. Herskaal dit, laat dit weg, of bevestig dat die waardes reg is.</translation>
    </message>
    <message>
        <source>Multiply the applicants&apos; values by %1</source>
        <translation>Vermenigvuldig die aansoekers se waardes met %1</translation>
    </message>
    <message>
        <source>Divide the applicants&apos; values by %1</source>
        <translation>Deel die aansoekers se waardes deur %1</translation>
    </message>
    <message>
        <source>%1 seems to have changed its scale: typical values are %2 in %3 but %4 in %5. Bring the files to one scale, leave it out, or confirm that the values are right.</source>
        <translation>Dit lyk of %1 se skaal verander het: tipiese waardes is %2 in %3 maar %4 in %5. Bring die lêers op een skaal, laat dit weg, of bevestig dat die waardes reg is.</translation>
    </message>
    <message>
        <source>%1 holds numbers for the past students but words for the applicants. Write both alike, or leave it out.</source>
        <translation>%1 bevat getalle vir die vorige studente maar woorde vir die aansoekers. Skryf albei eenders, of laat dit weg.</translation>
    </message>
    <message>
        <source>%1 has drifted: typical values are %2 for past students and %3 for the applicants.</source>
        <translation>%1 het verskuif: tipiese waardes is %2 vir vorige studente en %3 vir die aansoekers.</translation>
    </message>
    <message>
        <source>%1 seems to be written in another way: past students have %2, but the applicants have %3. Merge the categories that are the same, leave it out, or confirm that they are new.</source>
        <translation>Dit lyk of %1 anders geskryf is: vorige studente het %2, maar die aansoekers het %3. Voeg die kategorieë saam wat dieselfde is, laat dit weg, of bevestig dat hulle nuut is.</translation>
    </message>
    <message>
        <source>%1 has drifted: %2% of past students have “%3”, and %4% of the applicants.</source>
        <translation>%1 het verskuif: %2% van die vorige studente het “%3”, en %4% van die aansoekers.</translation>
    </message>
    <message>
        <source>This record has no ID (%1).</source>
        <translation>Hierdie rekord het nie &apos;n ID nie (%1).</translation>
    </message>
    <message>
        <source>This record was added by hand.</source>
        <translation>Hierdie rekord is met die hand bygevoeg.</translation>
    </message>
    <message>
        <source>%1 was corrected by hand.</source>
        <translation>%1 is met die hand gekorrigeer.</translation>
    </message>
    <message>
        <source>Choose a file of past students whose outcomes are known.</source>
        <translation>Kies &apos;n lêer met vorige studente wie se uitkomste bekend is.</translation>
    </message>
    <message>
        <source>%1 holds no past students. Choose a file with a row for each student below its header.</source>
        <translation>%1 bevat geen vorige studente nie. Kies &apos;n lêer met &apos;n ry vir elke student onder die opskrif.</translation>
    </message>
    <message>
        <source>%1 holds no applicants. Choose a file with a row for each applicant below its header.</source>
        <translation>%1 bevat geen aansoekers nie. Kies &apos;n lêer met &apos;n ry vir elke aansoeker onder die opskrif.</translation>
    </message>
    <message>
        <source>Reading the columns</source>
        <translation>Lees die kolomme</translation>
    </message>
    <message>
        <source>Comparing the files</source>
        <translation>Vergelyk die lêers</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>geslag</translation>
    </message>
    <message>
        <source>race</source>
        <translation>ras</translation>
    </message>
    <message>
        <source>disability or special needs</source>
        <translation>gestremdheid of spesiale behoeftes</translation>
    </message>
    <message>
        <source>religion</source>
        <translation>godsdiens</translation>
    </message>
    <message>
        <source>nationality</source>
        <translation>nasionaliteit</translation>
    </message>
    <message>
        <source>marital status</source>
        <translation>huwelikstatus</translation>
    </message>
    <message>
        <source>not a date</source>
        <translation>nie &apos;n datum nie</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>nie &apos;n getal nie</translation>
    </message>
    <message>
        <source>outside the allowed range</source>
        <translation>buite die toegelate bereik</translation>
    </message>
    <message>
        <source>far beyond the past values of %1 to %2</source>
        <translation>ver buite die vorige waardes van %1 tot %2</translation>
    </message>
    <message>
        <source>In %1, what is %2 counts as a gap: %3.</source>
        <translation>In %1 tel sulke waardes (%2) as leemtes: %3.</translation>
    </message>
    <message>
        <source>In %1, spellings of one category were merged: %2.</source>
        <translation>In %1 is spellings van een kategorie saamgevoeg: %2.</translation>
    </message>
    <message>
        <source>In %1, nobody has %2, so there was nothing to merge.</source>
        <translation>In %1 het niemand %2 nie, dus was daar niks om saam te voeg nie.</translation>
    </message>
    <message>
        <source>The numbers in %1 look like codes, so they are read as categories.</source>
        <translation>Die getalle in %1 lyk soos kodes, en word dus as kategorieë gelees.</translation>
    </message>
    <message>
        <source>In %1 of %2, “%3” could be the date %4 or %5, and no other value settles it. Say whether the day or the month comes first.</source>
        <translation>In %1 van %2 kan “%3” die datum %4 of %5 wees, en geen ander waarde gee uitsluitsel nie. Sê of die dag of die maand eerste kom.</translation>
    </message>
    <message>
        <source>In %1 of %2, “%3” could be %4 or %5, and no other value settles it. Say whether the decimal mark is a point or a comma.</source>
        <translation>In %1 van %2 kan “%3” %4 of %5 wees, en geen ander waarde gee uitsluitsel nie. Sê of die desimale teken &apos;n punt of &apos;n komma is.</translation>
    </message>
    <message>
        <source>Day first: %1</source>
        <translation>Dag eerste: %1</translation>
    </message>
    <message>
        <source>Month first: %1</source>
        <translation>Maand eerste: %1</translation>
    </message>
    <message>
        <source>Decimal point: it is %1</source>
        <translation>Desimale punt: dit is %1</translation>
    </message>
    <message>
        <source>Decimal comma: it is %1</source>
        <translation>Desimale komma: dit is %1</translation>
    </message>
    <message>
        <source>No better than luck</source>
        <translation>Nie beter as geluk nie</translation>
    </message>
    <message>
        <source>Even the best set-up did no better than luck: this data cannot tell applicants apart.</source>
        <translation>Selfs die beste opstelling het nie beter as geluk gevaar nie: hierdie data kan nie aansoekers onderskei nie.</translation>
    </message>
    <message>
        <source>No other set-up beats the one in use (AUC %1; as the best of the table, that is optimistic).</source>
        <translation>Geen ander opstelling klop die huidige een nie (AUC %1; as die beste in die tabel is dit optimisties).</translation>
    </message>
    <message>
        <source>Another set-up is clearly better than the one in use (AUC %1). The best is “%2”, with an optimistic %3.</source>
        <translation>&apos;n Ander opstelling is duidelik beter as die huidige een (AUC %1). Die beste is “%2”, met &apos;n optimistiese %3.</translation>
    </message>
    <message>
        <source>No set-up is shown to be better than the one in use (AUC %1). The highest is “%2”, with an optimistic %3.</source>
        <translation>Geen opstelling is bewys beter as die huidige een nie (AUC %1). Die hoogste is “%2”, met &apos;n optimistiese %3.</translation>
    </message>
    <message>
        <source>Could be luck</source>
        <translation>Kan geluk wees</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Beter</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Swakker</translation>
    </message>
    <message>
        <source>Against: %1</source>
        <translation>Teenoor: %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Verskil</translation>
    </message>
    <message>
        <source>t</source>
        <translation>t</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Adjusted p</source>
        <translation>Aangepaste p</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Bevinding</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Akkuraatheid</translation>
    </message>
    <message>
        <source>Paired t-tests</source>
        <translation>Gepaarde t-toetse</translation>
    </message>
    <message>
        <source>Trying set-up %1 of %2</source>
        <translation>Probeer opstelling %1 van %2</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Opstelling</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Presisie</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Herroeping</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Helling</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Opstellings</translation>
    </message>
    <message>
        <source>The best of several figures is partly luck. A slope near 1 means well calibrated chances.</source>
        <translation>Die beste van verskeie syfers is deels geluk. &apos;n Helling naby 1 beteken goed gekalibreerde kanse.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fout</translation>
    </message>
    <message>
        <source>Build (ms)</source>
        <translation>Bou (ms)</translation>
    </message>
    <message>
        <source>Predict (ms)</source>
        <translation>Voorspel (ms)</translation>
    </message>
    <message>
        <source>Memory (kB)</source>
        <translation>Geheue (kB)</translation>
    </message>
    <message>
        <source>Timing model %1 of %2</source>
        <translation>Meet die tyd van model %1 van %2</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Times are for building on all past students and predicting %1 of them, measured once on this computer. Memory is what the built model holds.</source>
        <translation>Die tye is vir bou op alle vorige studente en die voorspelling van %1 van hulle, een keer op hierdie rekenaar gemeet. Geheue is wat die geboude model beslaan.</translation>
    </message>
    <message>
        <source>%1 is the most accurate single model (%2%; as the best of the table, that is optimistic).</source>
        <translation>%1 is die akkuraatste enkele model (%2%; as die beste in die tabel is dit optimisties).</translation>
    </message>
    <message>
        <source>%1 is right for %2% of the held-out students.</source>
        <translation>%1 is reg vir %2% van die teruggehoue studente.</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriteria</translation>
    </message>
    <message>
        <source>Against each model</source>
        <translation>Teenoor elke model</translation>
    </message>
    <message>
        <source>Current practice counts as expecting every student to succeed. A pair is a predicted success and a predicted failure; 99% must be in order by their ELECTRE levels.</source>
        <translation>Huidige praktyk tel as die verwagting dat elke student slaag. &apos;n Paar is &apos;n voorspelde sukses en &apos;n voorspelde mislukking; 99% moet volgens hul ELECTRE-vlakke in volgorde wees.</translation>
    </message>
    <message>
        <source>The ensemble meets %1 of the 3 published criteria, with a mean accuracy of %2%.</source>
        <translation>Die ensemble voldoen aan %1 van die 3 gepubliseerde kriteria, met &apos;n gemiddelde akkuraatheid van %2%.</translation>
    </message>
    <message>
        <source>Shuffling each predictor in fold %1 of %2</source>
        <translation>Skommel elke voorspeller in vou %1 van %2</translation>
    </message>
    <message>
        <source>Mean chance of success</source>
        <translation>Gemiddelde kans op sukses</translation>
    </message>
    <message>
        <source>The commonest values</source>
        <translation>Die algemeenste waardes</translation>
    </message>
    <message>
        <source>Mean chance</source>
        <translation>Gemiddelde kans</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Tracing each predictor&apos;s effect</source>
        <translation>Volg elke voorspeller se effek</translation>
    </message>
    <message>
        <source>Importance is the AUC lost on held-out students when the predictor is shuffled; alike predictors cover for each other.</source>
        <translation>Belangrikheid is die AUC wat op teruggehoue studente verlore gaan as die voorspeller geskommel word; eenderse voorspellers staan vir mekaar in.</translation>
    </message>
    <message>
        <source>An effect is the mean chance if everyone had that value. It shows what the models do, not what causes success.</source>
        <translation>&apos;n Effek is die gemiddelde kans as almal dié waarde gehad het. Dit wys wat die modelle doen, nie wat sukses veroorsaak nie.</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Belangrikheid</translation>
    </message>
    <message>
        <source>%1 matters most: shuffling it costs %2 of AUC on held-out students.</source>
        <translation>%1 tel die meeste: om dit te skommel, kos %2 aan AUC op teruggehoue studente.</translation>
    </message>
    <message>
        <source>%1 is unknown</source>
        <translation>%1 is onbekend</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gekies</translation>
    </message>
    <message>
        <source>Putting the tree into words</source>
        <translation>Stel die boom in woorde</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodus</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Reël</translation>
    </message>
    <message>
        <source>On held-out students such a tree is right for %1%, with an AUC of %2 (rules in this one: %3).</source>
        <translation>Op teruggehoue studente is so &apos;n boom reg vir %1%, met &apos;n AUC van %2 (reëls in hierdie een: %3).</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reëls</translation>
    </message>
    <message>
        <source>The tree has no node %1. Choose one from 1 to %2.</source>
        <translation>Die boom het nie &apos;n nodus %1 nie. Kies een van 1 tot %2.</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Suksesse</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Mislukkings</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Wins</translation>
    </message>
    <message>
        <source>Gain ratio</source>
        <translation>Winsverhouding</translation>
    </message>
    <message>
        <source>Gini gain</source>
        <translation>Gini-wins</translation>
    </message>
    <message>
        <source>All at this node</source>
        <translation>Almal by hierdie nodus</translation>
    </message>
    <message>
        <source>Entropy and gain</source>
        <translation>Entropie en wins</translation>
    </message>
    <message>
        <source>Each predictor&apos;s gain stands beside its first group. The gain ratio of a number allows for the choice of its threshold. CART chooses by the Gini gain.</source>
        <translation>Elke voorspeller se wins staan langs sy eerste groep. &apos;n Getal se winsverhouding neem die keuse van sy drempel in ag. CART kies volgens die Gini-wins.</translation>
    </message>
    <message>
        <source>Node %1: chance %2% (%3 of %4)</source>
        <translation>Nodus %1: kans %2% (%3 van %4)</translation>
    </message>
    <message>
        <source>judged by %1</source>
        <translation>beoordeel volgens %1</translation>
    </message>
    <message>
        <source>%1 inner folds</source>
        <translation>%1 binnevoue</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>behou %1</translation>
    </message>
    <message>
        <source>correlation from %1</source>
        <translation>korrelasie vanaf %1</translation>
    </message>
    <message>
        <source>min-max scaling</source>
        <translation>min-maks-skalering</translation>
    </message>
    <message>
        <source>no rows with gaps</source>
        <translation>geen rye met leemtes</translation>
    </message>
    <message>
        <source>gaps not flagged</source>
        <translation>leemtes nie gemerk</translation>
    </message>
    <message>
        <source>no outliers over %1</source>
        <translation>geen uitskieters bo %1</translation>
    </message>
    <message>
        <source>no Cook&apos;s distances over %1</source>
        <translation>geen Cook-afstande bo %1</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Onvoldoende</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Swak</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Redelik</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Goed</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Uitstekend</translation>
    </message>
    <message>
        <source>No selection</source>
        <translation>Geen seleksie</translation>
    </message>
    <message>
        <source>Forward selection</source>
        <translation>Voorwaartse seleksie</translation>
    </message>
    <message>
        <source>Backward elimination</source>
        <translation>Terugwaartse eliminasie</translation>
    </message>
    <message>
        <source>Pearson correlation</source>
        <translation>Pearson-korrelasie</translation>
    </message>
    <message>
        <source>Recursive elimination</source>
        <translation>Rekursiewe eliminasie</translation>
    </message>
    <message>
        <source>PCC-RFE</source>
        <translation>PCC-RFE</translation>
    </message>
    <message>
        <source>No resampling</source>
        <translation>Geen hersteekproef</translation>
    </message>
    <message>
        <source>Oversampling</source>
        <translation>Oorsteekproef</translation>
    </message>
    <message>
        <source>Undersampling</source>
        <translation>Ondersteekproef</translation>
    </message>
    <message>
        <source>Over- and undersampling</source>
        <translation>Oor- en ondersteekproef</translation>
    </message>
    <message>
        <source>Default models</source>
        <translation>Verstekmodelle</translation>
    </message>
    <message>
        <source>Best, so optimistic</source>
        <translation>Beste, dus optimisties</translation>
    </message>
    <message>
        <source>The imbalance ratio is %1 (successes: %2, failures: %3).</source>
        <translation>Die wanbalansverhouding is %1 (suksesse: %2, mislukkings: %3).</translation>
    </message>
    <message>
        <source>Taught</source>
        <translation>Opgelei</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Opsy gesit</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Rondte</translation>
    </message>
    <message>
        <source>Log loss by pass</source>
        <translation>Logverlies per rondte</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Leerkromme</translation>
    </message>
    <message>
        <source>Passes over the students</source>
        <translation>Rondtes deur die studente</translation>
    </message>
    <message>
        <source>Log loss (lower is better)</source>
        <translation>Logverlies (laer is beter)</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behou</translation>
    </message>
    <message>
        <source>It is taught on 85% of its students, and stops when the loss on the 15% that were set aside no longer falls.</source>
        <translation>Dit word op 85% van sy studente opgelei, en hou op wanneer die verlies op die 15% wat opsy gesit is nie meer daal nie.</translation>
    </message>
    <message>
        <source>The perceptron kept its weights from pass %1 of %2. Its AUC on held-out students is %3.</source>
        <translation>Die perseptron het sy gewigte van rondte %1 van %2 behou. Sy AUC op teruggehoue studente is %3.</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maatstawwe</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% van</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% tot</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Real outcome</source>
        <translation>Werklike uitkoms</translation>
    </message>
    <message>
        <source>Predicted success</source>
        <translation>Sukses voorspel</translation>
    </message>
    <message>
        <source>Predicted failure</source>
        <translation>Mislukking voorspel</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Verwarringsmatriks</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>%1: on held-out students the AUC is %2 (likely %3 to %4), and %5% of the predictions are right.</source>
        <translation>%1: op teruggehoue studente is die AUC %2 (waarskynlik %3 tot %4), en %5% van die voorspellings is reg.</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-DD</translation>
    </message>
    <message>
        <source>The models use no column “%1”. They use: %2.</source>
        <translation>Die modelle gebruik nie &apos;n kolom “%1” nie. Hulle gebruik: %2.</translation>
    </message>
    <message>
        <source>Give at least one of the student&apos;s values.</source>
        <translation>Gee minstens een van die student se waardes.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Voorspelling</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Kanse</translation>
    </message>
    <message>
        <source>This student gets %1% of the models&apos; weighted votes.</source>
        <translation>Hierdie student kry %1% van die modelle se geweegde stemme.</translation>
    </message>
    <message>
        <source>This student&apos;s chance of success is about %1%.</source>
        <translation>Hierdie student se kans op sukses is sowat %1%.</translation>
    </message>
    <message>
        <source>Some values are blank or unusual; see the notes.</source>
        <translation>Party waardes is leeg of ongewoon; sien die notas.</translation>
    </message>
    <message>
        <source>Score against predictors</source>
        <translation>Telling teenoor voorspellers</translation>
    </message>
    <message>
        <source>Number of predictors</source>
        <translation>Aantal voorspellers</translation>
    </message>
    <message>
        <source>AUC on the inner folds</source>
        <translation>AUC op die binnevoue</translation>
    </message>
    <message>
        <source>The strongest correlations</source>
        <translation>Die sterkste korrelasies</translation>
    </message>
    <message>
        <source>Correlation with the outcome</source>
        <translation>Korrelasie met die uitkoms</translation>
    </message>
    <message>
        <source>Choose a way to select predictors.</source>
        <translation>Kies &apos;n manier om voorspellers te selekteer.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelaat</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Voorspellers</translation>
    </message>
    <message>
        <source>%1 keeps %2 of %3. With it, the AUC on held-out students is %4.</source>
        <translation>%1 behou %2 van %3. Daarmee is die AUC op teruggehoue studente %4.</translation>
    </message>
    <message>
        <source>Fill with the mean, or the median if skewed</source>
        <translation>Vul met die gemiddelde, of die mediaan indien skeef</translation>
    </message>
    <message>
        <source>Fill with the mean</source>
        <translation>Vul met die gemiddelde</translation>
    </message>
    <message>
        <source>Fill with the median</source>
        <translation>Vul met die mediaan</translation>
    </message>
    <message>
        <source>Fill with the commonest value</source>
        <translation>Vul met die algemeenste waarde</translation>
    </message>
    <message>
        <source>Fill, and tell the models where</source>
        <translation>Vul, en sê vir die modelle waar</translation>
    </message>
    <message>
        <source>Fill, without telling the models where</source>
        <translation>Vul, sonder om vir die modelle te sê waar</translation>
    </message>
    <message>
        <source>Leave rows with gaps out of training</source>
        <translation>Laat rye met leemtes uit die opleiding</translation>
    </message>
    <message>
        <source>Fill as chosen for each column</source>
        <translation>Vul soos vir elke kolom gekies</translation>
    </message>
    <message>
        <source>The past students&apos; predictors have no gaps, so there is nothing to compare.</source>
        <translation>Die vorige studente se voorspellers het geen leemtes nie, dus is daar niks om te vergelyk nie.</translation>
    </message>
    <message>
        <source>There is nothing to compare yet. Add a set-up whose models or preparation differ from those in use.</source>
        <translation>Daar is nog niks om te vergelyk nie. Voeg &apos;n opstelling by waarvan die modelle of voorbereiding van die huidige verskil.</translation>
    </message>
    <message>
        <source>Additive model</source>
        <translation>Additiewe model</translation>
    </message>
    <message>
        <source>Adds up points too, but lets each number follow a curve and learns how far to trust each predictor.</source>
        <translation>Tel ook punte op, maar laat elke getal &apos;n kromme volg en leer hoe ver elke voorspeller vertrou kan word.</translation>
    </message>
    <message>
        <source>Segments of each curve</source>
        <translation>Segmente van elke kromme</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistiese regressie</translation>
    </message>
    <message>
        <source>Adds up points for each predictor, and is careful with categories that few students share.</source>
        <translation>Tel punte vir elke voorspeller op, en is versigtig met kategorieë wat min studente deel.</translation>
    </message>
    <message>
        <source>The model %1 has no setting &quot;%2&quot;. Its settings: %3.</source>
        <translation>Die model %1 het nie &apos;n instelling &quot;%2&quot; nie. Sy instellings: %3.</translation>
    </message>
    <message>
        <source>Set %1.%2 to a whole number from %3 to %4.</source>
        <translation>Stel %1.%2 op &apos;n heelgetal van %3 tot %4.</translation>
    </message>
    <message>
        <source>Set %1.%2 to a number from %3 to %4.</source>
        <translation>Stel %1.%2 op &apos;n getal van %3 tot %4.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;. Choose from: %2.</source>
        <translation>Daar is geen model &quot;%1&quot; nie. Kies uit: %2.</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naïewe Bayes</translation>
    </message>
    <message>
        <source>Weighs each predictor&apos;s evidence on its own, as if the predictors had nothing to do with each other.</source>
        <translation>Weeg elke voorspeller se getuienis op sy eie, asof die voorspellers niks met mekaar te doen het nie.</translation>
    </message>
    <message>
        <source>Students added to each category&apos;s count</source>
        <translation>Studente by elke kategorie se telling gevoeg</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Naaste bure</translation>
    </message>
    <message>
        <source>Finds the past students who were most alike, and counts how many of them succeeded.</source>
        <translation>Vind die vorige studente wat die meeste ooreenstem, en tel hoeveel van hulle geslaag het.</translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation>Bure (k)</translation>
    </message>
    <message>
        <source>Most past students to search among</source>
        <translation>Meeste vorige studente om te deursoek</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>Meerlaagperseptron</translation>
    </message>
    <message>
        <source>A small neural network that learns which mixtures of predictors go with success, and stops before it learns noise.</source>
        <translation>&apos;n Klein neurale netwerk wat leer watter mengsels van voorspellers met sukses saamgaan, en ophou voordat dit geraas aanleer.</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>Versteekte eenhede</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Leertempo</translation>
    </message>
    <message>
        <source>Penalty on large weights</source>
        <translation>Straf op groot gewigte</translation>
    </message>
    <message>
        <source>Most passes over the students</source>
        <translation>Meeste rondtes deur die studente</translation>
    </message>
    <message>
        <source>Passes without progress before it stops</source>
        <translation>Rondtes sonder vordering voor dit ophou</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>Steunvektore (SVM)</translation>
    </message>
    <message>
        <source>Draws a smooth border between the students who succeeded and those who did not.</source>
        <translation>Trek &apos;n gladde grens tussen die studente wat geslaag het en dié wat nie het nie.</translation>
    </message>
    <message>
        <source>Cost of a mistake (C)</source>
        <translation>Koste van &apos;n fout (C)</translation>
    </message>
    <message>
        <source>Sharpness of the kernel</source>
        <translation>Skerpte van die kern</translation>
    </message>
    <message>
        <source>Most past students to solve exactly</source>
        <translation>Meeste vorige studente om presies op te los</translation>
    </message>
    <message>
        <source>Bagged C4.5</source>
        <translation>C4.5 met bagging</translation>
    </message>
    <message>
        <source>Averages C4.5 trees, each grown on a different sample of the past students.</source>
        <translation>Neem die gemiddelde van C4.5-bome, elk op &apos;n ander steekproef van die vorige studente gekweek.</translation>
    </message>
    <message>
        <source>Number of trees</source>
        <translation>Aantal bome</translation>
    </message>
    <message>
        <source>Boosted C4.5 (AdaBoost)</source>
        <translation>Versterkte C4.5 (AdaBoost)</translation>
    </message>
    <message>
        <source>Lets C4.5 trees vote, each grown with more weight on the students whom those before it got wrong.</source>
        <translation>Laat C4.5-bome stem, elk gekweek met meer gewig op die studente wat die voriges verkeerd gehad het.</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <translation>Versterkte bome</translation>
    </message>
    <message>
        <source>Adds up many small decision trees, each correcting a little of what those before it got wrong.</source>
        <translation>Tel baie klein beslissingsbome op, wat elk &apos;n bietjie van die voriges se foute regstel.</translation>
    </message>
    <message>
        <source>Number of trees (0 finds the best number)</source>
        <translation>Aantal bome (0 vind die beste aantal)</translation>
    </message>
    <message>
        <source>Most questions in a row</source>
        <translation>Meeste vrae ná mekaar</translation>
    </message>
    <message>
        <source>C4.5 decision tree</source>
        <translation>C4.5-boom</translation>
    </message>
    <message>
        <source>Sorts students into groups by the questions that tell most about the outcome, with a branch for each answer.</source>
        <translation>Sorteer studente in groepe met die vrae wat die meeste oor die uitkoms sê, met &apos;n tak vir elke antwoord.</translation>
    </message>
    <message>
        <source>Choose questions by gain ratio, not gain</source>
        <translation>Kies vrae volgens winsverhouding, nie wins nie</translation>
    </message>
    <message>
        <source>Group numbers into Sturges intervals</source>
        <translation>Groepeer getalle in Sturges-intervalle</translation>
    </message>
    <message>
        <source>Fewest students in a group</source>
        <translation>Minste studente in &apos;n groep</translation>
    </message>
    <message>
        <source>Prune the tree</source>
        <translation>Snoei die boom</translation>
    </message>
    <message>
        <source>Pruning confidence (lower prunes more)</source>
        <translation>Snoeivertroue (laer snoei meer)</translation>
    </message>
    <message>
        <source>CART decision tree</source>
        <translation>CART-boom</translation>
    </message>
    <message>
        <source>Sorts students into groups by a series of yes-or-no questions, and gives each group its success rate.</source>
        <translation>Sorteer studente in groepe met &apos;n reeks ja-of-nee-vrae, en gee elke groep sy sukseskoers.</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 is hoogstens %2</translation>
    </message>
    <message>
        <source>%1 is over %2</source>
        <translation>%1 is bo %2</translation>
    </message>
    <message>
        <source>%1 is over %2 and at most %3</source>
        <translation>%1 is bo %2 en hoogstens %3</translation>
    </message>
    <message>
        <source>%1 is a category that no past student had</source>
        <translation>%1 is &apos;n kategorie wat geen vorige student gehad het nie</translation>
    </message>
    <message>
        <source>%1 is one of: %2</source>
        <translation>%1 is een van: %2</translation>
    </message>
    <message>
        <source>Enhanced C4.5</source>
        <translation>Verbeterde C4.5</translation>
    </message>
    <message>
        <source>Averages C4.5 trees, each counting as much as it is accurate on past students whom it did not see.</source>
        <translation>Neem die gemiddelde van C4.5-bome, elk geweeg volgens sy akkuraatheid op vorige studente wat dit nie gesien het nie.</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Ewekansige woud</translation>
    </message>
    <message>
        <source>Averages hundreds of decision trees, each grown on a different sample of the past students.</source>
        <translation>Neem die gemiddelde van honderde beslissingsbome, elk op &apos;n ander steekproef van die vorige studente gekweek.</translation>
    </message>
    <message>
        <source>Largest group that is not split further</source>
        <translation>Grootste groep wat nie verder verdeel word nie</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1; en %2</translation>
    </message>
    <message>
        <source>Everyone&apos;s chance of success is %1% (%2 of %3 succeeded).</source>
        <translation>Almal se kans op sukses is %1% (%2 van %3 het geslaag).</translation>
    </message>
    <message>
        <source>If %1, then the chance of success is %2% (%3 of %4 succeeded).</source>
        <translation>As die volgende geld: %1, dan is die kans op sukses %2% (%3 van %4 het geslaag).</translation>
    </message>
    <message>
        <source>No model is chosen. Choose at least one.</source>
        <translation>Geen model is gekies nie. Kies minstens een.</translation>
    </message>
    <message>
        <source>None of the chosen models can promise that a better value never lowers a chance. Add one that can, such as logistic regression.</source>
        <translation>Nie een van die gekose modelle kan belowe dat &apos;n beter waarde nooit &apos;n kans verlaag nie. Voeg een by wat kan, soos logistiese regressie.</translation>
    </message>
    <message>
        <source>Learning from all past students</source>
        <translation>Leer by alle vorige studente</translation>
    </message>
    <message>
        <source>Select predictors on 2 to %1 inner folds.</source>
        <translation>Selekteer voorspellers op 2 tot %1 binnevoue.</translation>
    </message>
    <message>
        <source>The number of predictors to keep cannot be negative, and the least correlation must be from 0 to 1.</source>
        <translation>Die aantal voorspellers om te behou kan nie negatief wees nie, en die minste korrelasie moet van 0 tot 1 wees.</translation>
    </message>
    <message>
        <source>Testing on the latest intake needs a year column with at least two different years. Name one, or use folds.</source>
        <translation>Om op die jongste inname te toets, is &apos;n jaarkolom met minstens twee verskillende jare nodig. Noem een, of gebruik voue.</translation>
    </message>
    <message>
        <source>The latest intake, %1, is too small to test on (successes: %2, failures: %3; at least %4 of each are needed). Use folds.</source>
        <translation>Die jongste inname, %1, is te klein om op te toets (suksesse: %2, mislukkings: %3; minstens %4 van elk is nodig). Gebruik voue.</translation>
    </message>
    <message>
        <source>Use from %1 to %2 folds.</source>
        <translation>Gebruik %1 tot %2 voue.</translation>
    </message>
    <message>
        <source>Use from %1 to %2 hold-out runs.</source>
        <translation>Gebruik %1 tot %2 terughoulopies.</translation>
    </message>
    <message>
        <source>Preparing the past students</source>
        <translation>Berei die vorige studente voor</translation>
    </message>
    <message>
        <source>Testing the models on students that they have not seen</source>
        <translation>Toets die modelle op studente wat hulle nie gesien het nie</translation>
    </message>
    <message>
        <source>On past students the models did no better than luck could (AUC %1): this data cannot tell applicants apart. Do not rely on the order.</source>
        <translation>Op vorige studente het die modelle nie beter gevaar as wat geluk kon nie (AUC %1): hierdie data kan nie aansoekers onderskei nie. Moenie op die volgorde staatmaak nie.</translation>
    </message>
    <message>
        <source>Weighing the models</source>
        <translation>Weeg die modelle</translation>
    </message>
    <message>
        <source>No better than luck: this data cannot tell applicants apart.</source>
        <translation>Nie beter as geluk nie: hierdie data kan nie aansoekers onderskei nie.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewig</translation>
    </message>
    <message>
        <source>The %1 past students were dealt into %2 folds, and each fold was predicted by models that had learned from the others.</source>
        <translation>Die %1 vorige studente is in %2 voue verdeel, en elke vou is voorspel deur modelle wat by die ander geleer het.</translation>
    </message>
    <message>
        <source>The models learned from a random 80% to 85% of the past students and predicted the rest (runs: %2; students: %1).</source>
        <translation>Die modelle het by &apos;n ewekansige 80% tot 85% van die vorige studente geleer en die res voorspel (lopies: %2; studente: %1).</translation>
    </message>
    <message>
        <source>The models learned from 70% of the past students, were weighed on 15% and tested on the last 15%, %1 students.</source>
        <translation>Die modelle het by 70% van die vorige studente geleer, is op 15% geweeg en op die laaste 15%, %1 studente, getoets.</translation>
    </message>
    <message>
        <source>The models learned from the earlier intakes and were tested on the %1 students of the latest.</source>
        <translation>Die modelle het by die vroeëre innames geleer en is op die %1 studente van die jongste getoets.</translation>
    </message>
    <message>
        <source>Too few past students are left to learn from (successes: %1, failures: %2). Keep more of them in training, for example by filling gaps in.</source>
        <translation>Te min vorige studente bly oor om by te leer (suksesse: %1, mislukkings: %2). Hou meer van hulle in die opleiding, byvoorbeeld deur leemtes in te vul.</translation>
    </message>
    <message>
        <source>Tie at the cut: the same level and chance as others, so the order of the IDs decides.</source>
        <translation>Gelykop by die afsnypunt: dieselfde vlak en kans as ander, dus beslis die volgorde van die ID&apos;s.</translation>
    </message>
    <message>
        <source>There is a tie at the cut: %1 have the same level and chance, and there is room for %2 of them. The order of their IDs decides, unless the committee overrides it.</source>
        <translation>Dit is gelykop by die afsnypunt: %1 het dieselfde vlak en kans, en daar is plek vir %2 van hulle. Die volgorde van hul ID&apos;s beslis, tensy die komitee ingryp.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Check its spelling in the criteria, rules, quotas and costs.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie. Gaan die spelling in die kriteria, reëls, kwotas en koste na.</translation>
    </message>
    <message>
        <source>The column “%1” must hold numbers here, but %2 has “%3”. Correct that value, or choose another column.</source>
        <translation>Die kolom “%1” moet hier getalle bevat, maar %2 het “%3”. Korrigeer dié waarde, of kies &apos;n ander kolom.</translation>
    </message>
    <message>
        <source>The thresholds of the criterion “%1” are out of order. The tie (q) must be at least 0, the clear lead (p) at least the tie, and the veto (v) at least the clear lead.</source>
        <translation>Die drempels van die kriterium “%1” is nie in volgorde nie. Gelykop (q) moet minstens 0 wees, die voorsprong (p) minstens gelykop, en die veto (v) minstens die voorsprong.</translation>
    </message>
    <message>
        <source>A criterion has no name. Give it its column&apos;s.</source>
        <translation>&apos;n Kriterium het nie &apos;n naam nie. Gee dit sy kolom se naam.</translation>
    </message>
    <message>
        <source>The criterion “%1” is listed twice. Keep one of them.</source>
        <translation>Die kriterium “%1” is twee keer gelys. Hou een daarvan.</translation>
    </message>
    <message>
        <source>The criterion “%1” cannot have the weight %2. Give it a weight above 0, or 0 to leave it out.</source>
        <translation>Die kriterium “%1” kan nie die gewig %2 hê nie. Gee dit &apos;n gewig bo 0, of 0 om dit weg te laat.</translation>
    </message>
    <message>
        <source>There is nothing to rank by. Give at least one criterion a weight above 0.</source>
        <translation>Daar is niks om volgens te rangskik nie. Gee minstens een kriterium &apos;n gewig bo 0.</translation>
    </message>
    <message>
        <source>The criteria put the lowest chance of success first. If that is not meant, set the direction of “chance” to the highest.</source>
        <translation>Die kriteria sit die laagste kans op sukses eerste. As dit nie die bedoeling is nie, stel die rigting van “chance” op die hoogste.</translation>
    </message>
    <message>
        <source>A chance runs from 0 to 1, so the thresholds of “chance” are read as percentage points.</source>
        <translation>&apos;n Kans loop van 0 tot 1, dus word die drempels van “chance” as persentasiepunte gelees.</translation>
    </message>
    <message>
        <source>places: %1</source>
        <translation>plekke: %1</translation>
    </message>
    <message>
        <source>budget: %1</source>
        <translation>begroting: %1</translation>
    </message>
    <message>
        <source>selected by override: %1</source>
        <translation>deur ingryping gekies: %1</translation>
    </message>
    <message>
        <source>The overrides ask for more than there is to give (%1). Remove one, or raise the limit.</source>
        <translation>Die ingrypings vra meer as wat daar is om te gee (%1). Verwyder een, of verhoog die perk.</translation>
    </message>
    <message>
        <source>These quotas cannot be met together (%1): %2. Loosen one of them.</source>
        <translation>Hierdie kwotas kan nie saam gehaal word nie (%1): %2. Verslap een daarvan.</translation>
    </message>
    <message>
        <source>The quota %1 cannot be met (eligible in the group: %2; %3). Loosen it.</source>
        <translation>Die kwota %1 kan nie gehaal word nie (kwalifiseer in die groep: %2; %3). Verslap dit.</translation>
    </message>
    <message>
        <source>The search reached its limit without finding a way to meet all the quotas. Remove or loosen some of them.</source>
        <translation>Die soektog het sy perk bereik sonder &apos;n manier om al die kwotas te haal. Verwyder of verslap party daarvan.</translation>
    </message>
    <message>
        <source>The past students have no column “%1” to compare choosing by marks on. Name a column that both files have.</source>
        <translation>Die vorige studente het nie &apos;n kolom “%1” om keuring op punte mee te vergelyk nie. Noem &apos;n kolom wat in albei lêers is.</translation>
    </message>
    <message>
        <source>More than %1 people have different chances, so they are ordered by the ensemble&apos;s chance, which stands in for their ELECTRE level.</source>
        <translation>Meer as %1 mense het verskillende kanse, dus word hulle georden volgens die ensemble se kans, wat vir hul ELECTRE-vlak instaan.</translation>
    </message>
    <message>
        <source>Places, quotas and the waiting list cannot be below 0, and a budget lies between 0 and %1.</source>
        <translation>Plekke, kwotas en die waglys kan nie onder 0 wees nie, en &apos;n begroting lê tussen 0 en %1.</translation>
    </message>
    <message>
        <source>A budget needs the column that holds each applicant&apos;s cost.</source>
        <translation>&apos;n Begroting het die kolom met elke aansoeker se koste nodig.</translation>
    </message>
    <message>
        <source>Costs count only against a budget. Give the budget too.</source>
        <translation>Koste tel net teen &apos;n begroting. Gee ook die begroting.</translation>
    </message>
    <message>
        <source>Quotas, overrides and declined offers need places to give out. Give the number of places or a budget.</source>
        <translation>Kwotas, ingrypings en geweierde aanbiedinge het plekke nodig om toe te ken. Gee die getal plekke of &apos;n begroting.</translation>
    </message>
    <message>
        <source>The rule on “%1” lists no values. Choose at least one.</source>
        <translation>Die reël oor “%1” noem geen waardes nie. Kies minstens een.</translation>
    </message>
    <message>
        <source>Also fails the rule “%1”.</source>
        <translation>Voldoen ook nie aan die reël “%1” nie.</translation>
    </message>
    <message>
        <source>The rule “%1” lets %2 through without a usable value. Check this before any offer is made.</source>
        <translation>Die reël “%1” laat %2 sonder &apos;n bruikbare waarde deur. Gaan dit na voordat &apos;n aanbod gemaak word.</translation>
    </message>
    <message>
        <source>The rule “%1” has no usable value for %2. Nobody is selected without one: fill it in or confirm it, or override.</source>
        <translation>Die reël “%1” het geen bruikbare waarde vir %2 nie. Niemand word daarsonder gekies nie: vul dit in of bevestig dit, of gryp in.</translation>
    </message>
    <message>
        <source>No usable value for the rule “%1”.</source>
        <translation>Geen bruikbare waarde vir die reël “%1” nie.</translation>
    </message>
    <message>
        <source>%1 has the cost %2 in the column “%3”. Correct it.</source>
        <translation>%1 het die koste %2 in die kolom “%3”. Korrigeer dit.</translation>
    </message>
    <message>
        <source>No cost in %1.</source>
        <translation>Geen koste in %1 nie.</translation>
    </message>
    <message>
        <source>The column “%1” gives no cost for %2. Nobody is selected without one: fill it in.</source>
        <translation>Die kolom “%1” gee geen koste vir %2 nie. Niemand word daarsonder gekies nie: vul dit in.</translation>
    </message>
    <message>
        <source>The override for %1 needs the name of whoever decided it, and a reason.</source>
        <translation>Die ingryping vir %1 het die naam van die besluitnemer en &apos;n rede nodig.</translation>
    </message>
    <message>
        <source>%1 has two overrides. Keep one of them.</source>
        <translation>%1 het twee ingrypings. Hou een daarvan.</translation>
    </message>
    <message>
        <source>%1 cannot be paid from the budget without a cost. Fill it in under “%2”, or remove the override.</source>
        <translation>%1 kan nie sonder &apos;n koste uit die begroting betaal word nie. Vul dit onder “%2” in, of verwyder die ingryping.</translation>
    </message>
    <message>
        <source>Fails the rule “%1”.</source>
        <translation>Voldoen nie aan die reël “%1” nie.</translation>
    </message>
    <message>
        <source>No value for %1, so counts towards no quota on it.</source>
        <translation>Geen waarde vir %1 nie, en tel dus vir geen kwota daarop nie.</translation>
    </message>
    <message>
        <source>The quotas on “%1” do not count %2, for want of a value.</source>
        <translation>Die kwotas op “%1” tel nie %2 nie, by gebrek aan &apos;n waarde.</translation>
    </message>
    <message>
        <source>%1 has no applicant with the ID “%2”. Correct or remove the override or the declined offer that names it.</source>
        <translation>%1 het geen aansoeker met die ID “%2” nie. Korrigeer of verwyder die ingryping of geweierde aanbod wat dit noem.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Its columns are: %3.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie. Sy kolomme is: %3.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has no ID. Give it one, or remove the row.</source>
        <translation>Ry %1 van %2 het nie &apos;n ID nie. Gee dit een, of verwyder die ry.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 of %3 have the same ID, “%4”. Correct it, or remove one of them.</source>
        <translation>Rye %1 en %2 van %3 het dieselfde ID, “%4”. Korrigeer dit, of verwyder een van hulle.</translation>
    </message>
    <message>
        <source>Row %1 of %2 (%3) has no value in the column “%4”. Fill it in, or remove the row.</source>
        <translation>Ry %1 van %2 (%3) het geen waarde in die kolom “%4” nie. Vul dit in, of verwyder die ry.</translation>
    </message>
    <message>
        <source>Row %1 of %2 (%3) has “%5” in the column “%4”, where a number is needed. Correct it, or remove the row.</source>
        <translation>Ry %1 van %2 (%3) het “%5” in die kolom “%4”, waar &apos;n getal nodig is. Korrigeer dit, of verwyder die ry.</translation>
    </message>
    <message>
        <source>%1 has no rows to rank.</source>
        <translation>%1 het geen rye om te rangskik nie.</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 is minstens %2</translation>
    </message>
    <message>
        <source>%1 is one of %2</source>
        <translation>%1 is een van %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 is nie %2 nie</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 is nie een van %2 nie</translation>
    </message>
    <message>
        <source>at least %1 with %2 = %3</source>
        <translation>minstens %1 met %2 = %3</translation>
    </message>
    <message>
        <source>at most %1 with %2 = %3</source>
        <translation>hoogstens %1 met %2 = %3</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Hoogste</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Laagste</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Almal behalwe %1</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Kwalifiseer</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>Waglys</translation>
    </message>
    <message>
        <source>Not flagged</source>
        <translation>Nie gemerk</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>Kwalifiseer nie</translation>
    </message>
    <message>
        <source>To be checked</source>
        <translation>Om na te gaan</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Geweier</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Grensgeval</translation>
    </message>
    <message>
        <source>Firm</source>
        <translation>Vas</translation>
    </message>
    <message>
        <source>Drawing bootstrap samples</source>
        <translation>Trek skoenlussteekproewe</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plekke</translation>
    </message>
    <message>
        <source>Places filled: %1 of %2.</source>
        <translation>Plekke gevul: %1 van %2.</translation>
    </message>
    <message>
        <source>Of the budget of %1, %2 is spent, by the costs in “%3”. Someone who costs more than is left is passed over for the next who fits.</source>
        <translation>Van die begroting van %1 word %2 bestee, volgens die koste in “%3”. Iemand wat meer kos as wat oor is, word oorgeslaan vir die volgende wat inpas.</translation>
    </message>
    <message>
        <source>The cut lies after position %1. A declined place goes to the best placed person with whom the budget and the quotas hold.</source>
        <translation>Die afsnypunt lê ná posisie %1. &apos;n Geweierde plek gaan aan die bes geplaaste persoon met wie die begroting en die kwotas steeds klop.</translation>
    </message>
    <message>
        <source>Leavers reached</source>
        <translation>Uitvallers bereik</translation>
    </message>
    <message>
        <source>Expected graduates</source>
        <translation>Verwagte gegradueerdes</translation>
    </message>
    <message>
        <source>Each way of choosing takes the same number of eligible people. The figures add up their chances, corrected by what became of past students who were chosen the same way and whom the models had not seen.</source>
        <translation>Elke manier van kies neem ewe veel kwalifiserende mense. Die syfers tel hul kanse op, gekorrigeer met wat geword het van vorige studente wat net so gekies is en wat die modelle nie gesien het nie.</translation>
    </message>
    <message>
        <source>Way of choosing</source>
        <translation>Manier van kies</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Waarskynlike bereik</translation>
    </message>
    <message>
        <source>Flagged needlessly</source>
        <translation>Onnodig gemerk</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Hierdie lys</translation>
    </message>
    <message>
        <source>By marks (%1)</source>
        <translation>Op punte (%1)</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Deur loting</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>First come</source>
        <translation>Kom eerste</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Deel (%)</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gelykop</translation>
    </message>
    <message>
        <source>Clear lead</source>
        <translation>Voorsprong</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>Veto</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Eligibility</source>
        <translation>Vereistes</translation>
    </message>
    <message>
        <source>People who fail it</source>
        <translation>Mense wat nie voldoen nie</translation>
    </message>
    <message>
        <source>Those who fail a rule stay in the list, marked. Someone without the value that a rule needs passes it, with a note.</source>
        <translation>Wie nie aan &apos;n reël voldoen nie, bly gemerk op die lys. Iemand sonder die waarde wat &apos;n reël vra, word met &apos;n nota deurgelaat.</translation>
    </message>
    <message>
        <source>Those who fail a rule stay in the list, marked. Someone without the value that a rule needs is held back, to be checked.</source>
        <translation>Wie nie aan &apos;n reël voldoen nie, bly gemerk op die lys. Iemand sonder die waarde wat &apos;n reël vra, staan oor om nagegaan te word.</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Kwotas</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Kwota</translation>
    </message>
    <message>
        <source>Places moved</source>
        <translation>Plekke verskuif</translation>
    </message>
    <message>
        <source>Cost in leavers reached</source>
        <translation>Koste in uitvallers bereik</translation>
    </message>
    <message>
        <source>Cost in expected graduates</source>
        <translation>Koste in verwagte gegradueerdes</translation>
    </message>
    <message>
        <source>Overrides and declined offers</source>
        <translation>Ingrypings en geweierde aanbiedinge</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Besluit deur</translation>
    </message>
    <message>
        <source>Borderline cases</source>
        <translation>Grensgevalle</translation>
    </message>
    <message>
        <source>The %1 nearest to the cut are listed here; the list marks them all.</source>
        <translation>Die %1 naaste aan die afsnypunt word hier genoem; die lys merk hulle almal.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisie</translation>
    </message>
    <message>
        <source>Lists with a place (%)</source>
        <translation>Lyste met &apos;n plek (%)</translation>
    </message>
    <message>
        <source>This data cannot tell them apart, so the list may do no better than drawing lots.</source>
        <translation>Hierdie data kan hulle nie onderskei nie, dus vaar die lys dalk nie beter as loting nie.</translation>
    </message>
    <message>
        <source>That reaches about %1 of the %2 who are expected to leave, and flags about %3 needlessly.</source>
        <translation>Dit bereik sowat %1 van die %2 wat na verwagting sal uitval, en merk sowat %3 onnodig.</translation>
    </message>
    <message>
        <source>About %1 should graduate (%2), against %4 by marks and %3 by lot.</source>
        <translation>Sowat %1 behoort te gradueer (%2), teenoor %4 volgens skoolpunte en %3 deur loting.</translation>
    </message>
    <message>
        <source>About %1 should graduate (%2), against %3 by lot.</source>
        <translation>Sowat %1 behoort te gradueer (%2), teenoor %3 deur loting.</translation>
    </message>
    <message>
        <source>The list shows the best placed first, and predicts that %1 of %2 will succeed.</source>
        <translation>Die lys wys die bes geplaastes eerste, en voorspel dat %1 van %2 sal slaag.</translation>
    </message>
    <message>
        <source>The list flags %1 of %2.</source>
        <translation>Die lys merk %1 van %2.</translation>
    </message>
    <message>
        <source>The list selects %1 of %2.</source>
        <translation>Die lys kies %1 van %2.</translation>
    </message>
    <message>
        <source>Above the cut.</source>
        <translation>Bo die afsnypunt.</translation>
    </message>
    <message>
        <source>Below the cut.</source>
        <translation>Onder die afsnypunt.</translation>
    </message>
    <message>
        <source>Above the cut, chiefly on %1.</source>
        <translation>Bo die afsnypunt, veral weens %1.</translation>
    </message>
    <message>
        <source>Below the cut, chiefly on %1.</source>
        <translation>Onder die afsnypunt, veral weens %1.</translation>
    </message>
    <message>
        <source>Held back until there is a usable value for the rule “%1”.</source>
        <translation>Staan oor totdat daar &apos;n bruikbare waarde vir die reël “%1” is.</translation>
    </message>
    <message>
        <source>Held back until the cost is known.</source>
        <translation>Staan oor totdat die koste bekend is.</translation>
    </message>
    <message>
        <source>Override by %1: %2</source>
        <translation>Ingryping deur %1: %2</translation>
    </message>
    <message>
        <source>Declined the offer.</source>
        <translation>Het die aanbod geweier.</translation>
    </message>
    <message>
        <source>Next in line for a place that was declined.</source>
        <translation>Volgende in die ry vir &apos;n plek wat geweier is.</translation>
    </message>
    <message>
        <source>The quota “%1” is full.</source>
        <translation>Die kwota “%1” is vol.</translation>
    </message>
    <message>
        <source>Costs more than was left of the budget.</source>
        <translation>Kos meer as wat van die begroting oor was.</translation>
    </message>
    <message>
        <source>Below the cut, but fits what was left of the budget.</source>
        <translation>Onder die afsnypunt, maar pas in wat van die begroting oor was.</translation>
    </message>
    <message>
        <source>Number %1 on the waiting list.</source>
        <translation>Nommer %1 op die waglys.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Position %1; the cut lies after position %2.</source>
        <translation>Posisie %1; die afsnypunt lê ná posisie %2.</translation>
    </message>
    <message>
        <source>%1, as a share of the models&apos; votes: %2%</source>
        <translation>%1, as deel van die modelle se stemme: %2%</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Position %1.</source>
        <translation>Posisie %1.</translation>
    </message>
    <message>
        <source>Level %1 of %2, in a list of %3.</source>
        <translation>Vlak %1 van %2, op &apos;n lys van %3.</translation>
    </message>
    <message>
        <source>No applicant has “%1” in the column %2. Give the ID exactly as the shortlist shows it.</source>
        <translation>Geen aansoeker het “%1” in die kolom %2 nie. Gee die ID presies soos die kortlys dit wys.</translation>
    </message>
    <message>
        <source>“%1” is no predictor, so it does not move any chance. Choose from %2.</source>
        <translation>“%1” is nie &apos;n voorspeller nie, en verander dus geen kans nie. Kies uit %2.</translation>
    </message>
    <message>
        <source>If %1 were</source>
        <translation>As %1 dít was</translation>
    </message>
    <message>
        <source>There is only one model, so there is no ensemble to compare.</source>
        <translation>Daar is net een model, dus is daar geen ensemble om te vergelyk nie.</translation>
    </message>
    <message>
        <source>It is more often ahead than behind against %1 of the %2 models.</source>
        <translation>Dit is meer dikwels voor as agter teenoor %1 van die %2 modelle.</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Voldoen nie</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Syfers</translation>
    </message>
    <message>
        <source>Better than current practice</source>
        <translation>Beter as huidige praktyk</translation>
    </message>
    <message>
        <source>%1% of predictions were right; %2% of the students succeeded.</source>
        <translation>%1% van die voorspellings was reg; %2% van die studente het geslaag.</translation>
    </message>
    <message>
        <source>Usually better than each model</source>
        <translation>Gewoonlik beter as elke model</translation>
    </message>
    <message>
        <source>Ranks agree with predictions</source>
        <translation>Range stem met voorspellings ooreen</translation>
    </message>
    <message>
        <source>%1% of pairs are in order; runs without a reversal: %2 of %3.</source>
        <translation>%1% van die pare is in volgorde; lopies sonder &apos;n omkering: %2 van %3.</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation>%1 %2 teen %3</translation>
    </message>
    <message>
        <source>The ensemble&apos;s wins to losses: %1.</source>
        <translation>Die ensemble se oorwinnings teen nederlae: %1.</translation>
    </message>
    <message>
        <source>Ensemble against</source>
        <translation>Ensemble teen</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewen</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gelykop</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verloor</translation>
    </message>
    <message>
        <source>Wins without ties (%)</source>
        <translation>Gewen, gelykop uitgesluit (%)</translation>
    </message>
    <message>
        <source>Accuracy %1, AUC %2.</source>
        <translation>Akkuraatheid %1, AUC %2.</translation>
    </message>
    <message>
        <source>The chance of success joins the models&apos; chances, with weights that were learned from their record on unseen students.</source>
        <translation>Die kans op sukses verenig die modelle se kanse, met gewigte wat uit hul prestasie op ongesiene studente geleer is.</translation>
    </message>
    <message>
        <source>Each model votes for success or failure, and its vote is weighted by its accuracy, as Steynberg, Lötter and van Vuuren (2017) published it.</source>
        <translation>Elke model stem vir sukses of mislukking, en sy stem word volgens sy akkuraatheid geweeg, soos Steynberg, Lötter en van Vuuren (2017) dit gepubliseer het.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Onderwerp</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Verslag</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>%1 of %2 had a final outcome: %3 succeeded (%4) and the rest did not (%5).</source>
        <translation>%1 van %2 het &apos;n finale uitkoms gehad: %3 het geslaag (%4) en die res nie (%5).</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validering</translation>
    </message>
    <message>
        <source>Kept by selection</source>
        <translation>Deur seleksie behou</translation>
    </message>
    <message>
        <source>Weight %1.</source>
        <translation>Gewig %1.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangskikking</translation>
    </message>
    <message>
        <source>%1 holds applicants who are in the study already: %2. Keep only the late ones in it.</source>
        <translation>%1 bevat aansoekers wat reeds in die studie is: %2. Hou net die laat aansoekers daarin.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, which this study needs. Add it to the file.</source>
        <translation>%1 het nie &apos;n kolom “%2” nie, wat hierdie studie nodig het. Voeg dit by die lêer.</translation>
    </message>
    <message>
        <source>row %1 (&quot;%2&quot;)</source>
        <translation>ry %1 (&quot;%2&quot;)</translation>
    </message>
    <message>
        <source>In %1, what stands above the column names is left out: %2.</source>
        <translation>In %1 word weggelaat wat bo die kolomname staan: %2.</translation>
    </message>
    <message>
        <source>In %1, %2 is read as headings over the column names.</source>
        <translation>In %1 word %2 as opskrifte bo die kolomname gelees.</translation>
    </message>
    <message>
        <source>In %1, %2 is taken for the columns&apos; units and left out.</source>
        <translation>In %1 word %2 as die kolomme se eenhede beskou en weggelaat.</translation>
    </message>
    <message>
        <source>In %1, repeats of the column names are left out: %2.</source>
        <translation>In %1 word herhalings van die kolomname weggelaat: %2.</translation>
    </message>
    <message>
        <source>In %1, totals are left out: %2.</source>
        <translation>In %1 word totale weggelaat: %2.</translation>
    </message>
    <message>
        <source>In %1, notes are left out: %2.</source>
        <translation>In %1 word notas weggelaat: %2.</translation>
    </message>
    <message>
        <source>In %1, hidden rows are read like all others: %2.</source>
        <translation>In %1 word versteekte rye soos al die ander gelees: %2.</translation>
    </message>
    <message>
        <source>In %1, rows with a single value count as records: %2.</source>
        <translation>In %1 tel rye met &apos;n enkele waarde as rekords: %2.</translation>
    </message>
    <message>
        <source>In %1, lines that end early have gaps in their last columns: %2.</source>
        <translation>In %1 het reëls wat vroeg eindig leemtes in hul laaste kolomme: %2.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has %3 cells, but the column names in line %4 have only %5. Put quotes around any value that holds a separator, or take out the extra cells.</source>
        <translation>Reël %2 van %1 het %3 selle, maar die kolomname in reël %4 het net %5. Sit aanhalingstekens om elke waarde wat &apos;n skeiteken bevat, of haal die ekstra selle uit.</translation>
    </message>
    <message>
        <source>%1 seems to be cut off in line %2. Get a whole copy of the file, or complete that line.</source>
        <translation>Dit lyk of %1 in reël %2 afgesny is. Kry &apos;n volledige kopie van die lêer, of voltooi dié reël.</translation>
    </message>
    <message>
        <source>%1 has whole lines in single cells. Open it in a spreadsheet, split them with Text to Columns, and save it.</source>
        <translation>%1 het hele reëls in enkele selle. Maak dit in &apos;n sigblad oop, verdeel dit met Text to Columns, en stoor dit.</translation>
    </message>
    <message>
        <source>The formula in cell %2 of %1 has no stored result. Open the file in a spreadsheet, recalculate it and save it.</source>
        <translation>Die formule in sel %2 van %1 het geen gestoorde resultaat nie. Maak die lêer in &apos;n sigblad oop, herbereken en stoor dit.</translation>
    </message>
    <message>
        <source>In %1, columns with no name or a repeated name are now called: %2.</source>
        <translation>In %1 heet kolomme sonder &apos;n naam of met &apos;n herhaalde naam nou: %2.</translation>
    </message>
    <message>
        <source>%1 is empty. Check that it is the right file, and that it was saved in full.</source>
        <translation>%1 is leeg. Maak seker dat dit die regte lêer is, en dat dit volledig gestoor is.</translation>
    </message>
    <message>
        <source>In %1, a cell merged over several rows counts for each of them.</source>
        <translation>In %1 tel &apos;n sel wat oor verskeie rye saamgevoeg is vir elkeen van hulle.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has two values for one cell. Open it in a spreadsheet and save it again.</source>
        <translation>%1 is beskadig: dit het twee waardes vir een sel. Maak dit in &apos;n sigblad oop en stoor dit weer.</translation>
    </message>
    <message>
        <source>%1 has more columns than the limit of %2. Keep only the columns that you need.</source>
        <translation>%1 het meer kolomme as die perk van %2. Hou net die kolomme wat u nodig het.</translation>
    </message>
    <message>
        <source>%1 has more rows than the limit of %2. Keep only the rows that you need.</source>
        <translation>%1 het meer rye as die perk van %2. Hou net die rye wat u nodig het.</translation>
    </message>
    <message>
        <source>%1 has more cells than the limit of %2. Keep only the rows and columns that you need.</source>
        <translation>%1 het meer selle as die perk van %2. Hou net die rye en kolomme wat u nodig het.</translation>
    </message>
    <message>
        <source>%1 holds more text than the limit of %2 MB. Leave out the columns with long texts.</source>
        <translation>%1 bevat meer teks as die perk van %2 MB. Laat die kolomme met lang tekste weg.</translation>
    </message>
    <message>
        <source>Row %2 of %1 looks like a record, not like column names. Add a row of names above the records, or say which row holds the names.</source>
        <translation>Ry %2 van %1 lyk soos &apos;n rekord, nie soos kolomname nie. Voeg &apos;n ry name bo die rekords by, of sê watter ry die name bevat.</translation>
    </message>
    <message>
        <source>The column names of %1 could be in row %2 or in row %3. Say which row holds them.</source>
        <translation>Die kolomname van %1 kan in ry %2 of in ry %3 wees. Sê watter ry dit bevat.</translation>
    </message>
    <message>
        <source>Row %2 of %1 is empty, so it cannot hold the column names. Say which row holds them.</source>
        <translation>Ry %2 van %1 is leeg, en kan dus nie die kolomname bevat nie. Sê watter ry dit bevat.</translation>
    </message>
    <message>
        <source>With these settings the AUC on held-out students is %1.</source>
        <translation>Met hierdie instellings is die AUC op teruggehoue studente %1.</translation>
    </message>
    <message>
        <source>Ranking the past students</source>
        <translation>Rangskik die vorige studente</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Close other programs, or use fewer predictors or models.</source>
        <translation>Die rekenaar se geheue is op. Maak ander programme toe, of gebruik minder voorspellers of modelle.</translation>
    </message>
    <message>
        <source>Shortlister met a fault of its own (%1). Your files are untouched. Please report it, with the log from the Help menu.</source>
        <translation>Shortlister het &apos;n eie fout teëgekom (%1). U lêers is onaangeraak. Meld dit asseblief aan, met die logboek uit die Hulp-kieslys.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lees %1</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nie gegee</translation>
    </message>
    <message>
        <source>Rarer values</source>
        <translation>Seldsamer waardes</translation>
    </message>
    <message>
        <source>Durbin-Watson</source>
        <translation>Durbin-Watson</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In gebruik</translation>
    </message>
    <message>
        <source>One split allows no t-test. Use folds or hold-out runs to tell a real difference from luck.</source>
        <translation>Een verdeling laat geen t-toets toe nie. Gebruik voue of terughoulopies om &apos;n egte verskil van geluk te onderskei.</translation>
    </message>
    <message>
        <source>Counts and chances are those after resampling.</source>
        <translation>Die tellings en kanse is dié ná die hersteekproef.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>stemming</translation>
    </message>
    <message>
        <source>AUC in words</source>
        <translation>AUC in woorde</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelasie</translation>
    </message>
    <message>
        <source>Inner AUC</source>
        <translation>Binne-AUC</translation>
    </message>
    <message>
        <source>The search itself used the inner folds, so their best score is optimistic. The held-out AUC is not: every fold made its own selection.</source>
        <translation>Die soektog self het die binnevoue gebruik, dus is hul beste telling optimisties. Die teruggehoue AUC is nie: elke vou het sy eie seleksie gemaak.</translation>
    </message>
    <message>
        <source>The search ended before it had added every predictor. Those not listed are left out too.</source>
        <translation>Die soektog het geëindig voordat elke voorspeller bygevoeg is. Dié wat nie gelys is nie, word ook weggelaat.</translation>
    </message>
    <message>
        <source>These figures are optimistic: the set-up was picked from a table that compared it with others on the same past students.</source>
        <translation>Hierdie syfers is optimisties: die opstelling is gekies uit &apos;n tabel wat dit op dieselfde vorige studente met ander vergelyk het.</translation>
    </message>
    <message>
        <source>Share of the predictors tried</source>
        <translation>Deel van die voorspellers wat probeer word</translation>
    </message>
    <message>
        <source>No order is given for %1, so from lowest to highest it is: %2.</source>
        <translation>Geen volgorde is vir %1 gegee nie, dus is dit van laagste tot hoogste: %2.</translation>
    </message>
    <message>
        <source>Count “%1” as a gap</source>
        <translation>Tel “%1” as &apos;n leemte</translation>
    </message>
    <message>
        <source>In %1, %2 has “%3” (%4), which is %5. A better value there must never lower a chance, so correct it, confirm it, or count it as a gap.</source>
        <translation>In %1 het %2 “%3” (%4), wat %5 is. &apos;n Beter waarde daar mag nooit &apos;n kans verlaag nie, dus moet u dit korrigeer, bevestig of as &apos;n leemte tel.</translation>
    </message>
    <message>
        <source>The value is right</source>
        <translation>Die waarde is reg</translation>
    </message>
    <message>
        <source>In the outcome %1, %2 has “%3” (%4), which is %5. Correct it, count it as a gap, or confirm that the values are right.</source>
        <translation>In die uitkoms %1 het %2 “%3” (%4), wat %5 is. Korrigeer dit, tel dit as &apos;n leemte, of bevestig dat die waardes reg is.</translation>
    </message>
    <message>
        <source>%1 seems to hold numbers, but many of its cells are no plain number, such as “%2”. Write them as numbers alone, leave it out, or read it as categories.</source>
        <translation>Dit lyk of %1 getalle bevat, maar baie van sy selle is nie &apos;n gewone getal nie, soos “%2”. Skryf dit as net getalle, laat dit weg, of lees dit as kategorieë.</translation>
    </message>
    <message>
        <source>Read it as categories</source>
        <translation>Lees dit as kategorieë</translation>
    </message>
    <message>
        <source>The ID “%1” occurs twice in %2, in rows %3 and %4, which are the same in every cell. Remove one of the two.</source>
        <translation>Die ID “%1” kom twee keer in %2 voor, in rye %3 en %4, wat in elke sel dieselfde is. Verwyder een van die twee.</translation>
    </message>
    <message>
        <source>Keep only one</source>
        <translation>Hou net een</translation>
    </message>
    <message>
        <source>%1 seems to have changed its scale: typical values are %2 in %3 but %4 in %5. Bring the files to one scale, or confirm that the values are right.</source>
        <translation>Dit lyk of %1 se skaal verander het: tipiese waardes is %2 in %3 maar %4 in %5. Bring die lêers op een skaal, of bevestig dat die waardes reg is.</translation>
    </message>
    <message>
        <source>%1 seems to be written in another way: %2 has %3, but %4 has %5. Write both alike, leave it out, or confirm that the values are right.</source>
        <translation>Dit lyk of %1 anders geskryf is: %2 het %3, maar %4 het %5. Skryf albei eenders, laat dit weg, of bevestig dat die waardes reg is.</translation>
    </message>
    <message>
        <source>In %1, no past student has %2, so the applicants who do count as average there. If it is another name for a past category, merge the two.</source>
        <translation>In %1 het geen vorige student %2 nie, dus tel die aansoekers wat dit het daar as gemiddeld. As dit &apos;n ander naam vir &apos;n vorige kategorie is, voeg die twee saam.</translation>
    </message>
    <message>
        <source>In %1, a file has only yeses and blanks, so its blanks count as no.</source>
        <translation>In %1 het &apos;n lêer net ja&apos;s en leë selle, dus tel sy leë selle as nee.</translation>
    </message>
    <message>
        <source>far beyond the other values of %1 to %2</source>
        <translation>ver buite die ander waardes van %1 tot %2</translation>
    </message>
    <message>
        <source>Now in: %1.</source>
        <translation>Nou in: %1.</translation>
    </message>
    <message>
        <source>Now out: %1.</source>
        <translation>Nou uit: %1.</translation>
    </message>
    <message>
        <source>Row %2 of %1 holds column names again, but other ones or in another order. Give all parts the same columns, or save them as files of their own.</source>
        <translation>Ry %2 van %1 bevat weer kolomname, maar ander of in &apos;n ander volgorde. Gee alle dele dieselfde kolomme, of stoor dit as aparte lêers.</translation>
    </message>
    <message>
        <source>Row %2 of %1 (&quot;%3&quot;) is unlike the other records. If it is a person, complete it like the others. If it is a note, a summary or another table, take that out.</source>
        <translation>Ry %2 van %1 (&quot;%3&quot;) lyk nie soos die ander rekords nie. As dit &apos;n persoon is, voltooi dit soos die ander. As dit &apos;n nota, &apos;n opsomming of &apos;n ander tabel is, haal dit uit.</translation>
    </message>
    <message>
        <source>Numbers have steady effects</source>
        <translation>Getalle het egalige effekte</translation>
    </message>
    <message>
        <source>One more point of a number changes the odds of success by the same factor, whether the number is low or high. Statisticians call this linearity of the logit.</source>
        <translation>Een punt meer van &apos;n getal verander die kansverhouding vir sukses met dieselfde faktor, of die getal nou laag of hoog is. Statistici noem dit lineariteit van die logit.</translation>
    </message>
    <message>
        <source>No curve could be tested. That takes a number with three or more values, and enough past students.</source>
        <translation>Geen kromme kon getoets word nie. Dit verg &apos;n getal met drie of meer waardes, en genoeg vorige studente.</translation>
    </message>
    <message>
        <source>If you have such a column, use it as a predictor; otherwise go on.</source>
        <translation>As u so &apos;n kolom het, gebruik dit as &apos;n voorspeller; gaan andersins voort.</translation>
    </message>
    <message>
        <source>You can go on: it hardly affects the chances, only which of them gets the credit in the reasons.</source>
        <translation>U kan voortgaan: dit raak skaars die kanse, net watter van hulle in die redes die krediet kry.</translation>
    </message>
    <message>
        <source>You can go on: the additive model and the trees follow curves.</source>
        <translation>U kan voortgaan: die additiewe model en die bome volg krommes.</translation>
    </message>
    <message>
        <source>Correct any typing errors in them, and then go on.</source>
        <translation>Korrigeer enige tikfoute daarin, en gaan dan voort.</translation>
    </message>
    <message>
        <source>You can go on, as validation shows how well they do; more past students would help.</source>
        <translation>U kan voortgaan, want validering wys hoe goed hulle vaar; meer vorige studente sou help.</translation>
    </message>
    <message>
        <source>This cannot be tested, as plain logistic regression fits every past student exactly. There are too few students for so many predictors, or one gives the outcome away.</source>
        <translation>Dit kan nie getoets word nie, want gewone logistiese regressie pas presies by elke vorige student. Daar is te min studente vir soveel voorspellers, of een verklap die uitkoms.</translation>
    </message>
    <message>
        <source>Students are unrelated</source>
        <translation>Studente is onafhanklik</translation>
    </message>
    <message>
        <source>The model&apos;s error for one student says nothing about its error for the next, in the order of their IDs. Statisticians call this independent residuals.</source>
        <translation>Die model se fout vir een student sê niks oor sy fout vir die volgende nie, in die volgorde van hul ID&apos;s. Statistici noem dit onafhanklike residue.</translation>
    </message>
    <message>
        <source>Outcomes do not overlap</source>
        <translation>Uitkomste oorvleuel nie</translation>
    </message>
    <message>
        <source>Oddest value in</source>
        <translation>Vreemdste waarde in</translation>
    </message>
    <message>
        <source>No predictor repeats others</source>
        <translation>Geen voorspeller herhaal nie</translation>
    </message>
    <message>
        <source>No predictor merely repeats the others, which statisticians call multicollinearity. The variance inflation factor (VIF) is 1 for one that repeats nothing.</source>
        <translation>Geen voorspeller herhaal bloot die ander nie, wat statistici multikollineariteit noem. Die variansie-inflasiefaktor (VIF) is 1 vir een wat niks herhaal nie.</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sonder %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>met %1</translation>
    </message>
    <message>
        <source>%1: %2 = %3</source>
        <translation>%1: %2 = %3</translation>
    </message>
    <message>
        <source>You chose “Higher is better” or “Lower is better” for %1. This model cannot keep to that, so it cannot be shown: %2.</source>
        <translation>U het “Hoër is beter” of “Laer is beter” vir %1 gekies. Hierdie model kan nie daarby hou nie, dus kan dit nie gewys word nie: %2.</translation>
    </message>
    <message>
        <source>%1 is known</source>
        <translation>%1 is bekend</translation>
    </message>
    <message>
        <source>A model could not work out a chance. Look for a predictor with extremely large numbers, and leave it out.</source>
        <translation>&apos;n Model kon nie &apos;n kans uitwerk nie. Soek &apos;n voorspeller met uiters groot getalle, en laat dit weg.</translation>
    </message>
    <message>
        <source>With %1 past students, use at most %2 folds or hold-out runs.</source>
        <translation>Met %1 vorige studente, gebruik hoogstens %2 voue of terughoulopies.</translation>
    </message>
    <message>
        <source>You chose “Higher is better” or “Lower is better” for %1. These models cannot keep to that, so they are not used: %2.</source>
        <translation>U het “Hoër is beter” of “Laer is beter” vir %1 gekies. Hierdie modelle kan nie daarby hou nie, dus word hulle nie gebruik nie: %2.</translation>
    </message>
    <message>
        <source>Of 100 students flagged this way (the quarter most at risk) about %1 leave (likely %2 to %3). Of your past students whose outcome is known, %4 in 100 did.</source>
        <translation>Van 100 studente wat só gemerk word (die kwart met die hoogste risiko), val sowat %1 uit (waarskynlik %2 tot %3). Onder u vorige studente met &apos;n bekende uitkoms was dit %4 uit 100.</translation>
    </message>
    <message>
        <source>Of 100 students chosen this way (the best quarter) about %1 graduate (likely %2 to %3). Of your past students whose outcome is known, %4 in 100 did.</source>
        <translation>Van 100 studente wat só gekies word (die beste kwart), gradueer sowat %1 (waarskynlik %2 tot %3). Onder u vorige studente met &apos;n bekende uitkoms was dit %4 uit 100.</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Akkuraatheid (%)</translation>
    </message>
    <message>
        <source>Weight (%)</source>
        <translation>Gewig (%)</translation>
    </message>
    <message>
        <source>A category is always filled with its commonest value. C4.5 takes gaps as they are.</source>
        <translation>&apos;n Kategorie word altyd met sy algemeenste waarde gevul. C4.5 neem leemtes soos dit is.</translation>
    </message>
    <message>
        <source>%1 of “%2” (%3 times as often)</source>
        <translation>%1 van “%2” (%3 keer so dikwels)</translation>
    </message>
    <message>
        <source>Nobody has a final outcome yet.</source>
        <translation>Niemand het al &apos;n finale uitkoms nie.</translation>
    </message>
    <message>
        <source>Outcomes are known for %1 of %2 students: %3% succeeded, where %4% were predicted to.</source>
        <translation>Uitkomste is bekend vir %1 van %2 studente: %3% het geslaag, teenoor die voorspelde %4%.</translation>
    </message>
    <message>
        <source>The search for the best way to meet the quotas reached its limit. This list keeps every rule, but one that favours those higher in the list may exist.</source>
        <translation>Die soektog na die beste manier om die kwotas te haal, het sy perk bereik. Hierdie lys hou by elke reël, maar daar kan een wees wat dié hoër op die lys meer bevoordeel.</translation>
    </message>
    <message>
        <source>There is room for %2, but the rules and quotas admit only %1.</source>
        <translation>Daar is plek vir %2, maar die reëls en kwotas laat net %1 toe.</translation>
    </message>
    <message>
        <source>Since some have declined, the quota “%1” can no longer be met. The group now holds %2.</source>
        <translation>Omdat party geweier het, kan die kwota “%1” nie meer gehaal word nie. Die groep het nou %2.</translation>
    </message>
    <message>
        <source>Nobody in the list has “%1” in the column “%2”. Choose among: %3.</source>
        <translation>Niemand in die lys het “%1” in die kolom “%2” nie. Kies uit: %3.</translation>
    </message>
    <message>
        <source>Nobody has a value for the criterion “%1”. Fill the column in, or remove the criterion.</source>
        <translation>Niemand het &apos;n waarde vir die kriterium “%1” nie. Vul die kolom in, of verwyder die kriterium.</translation>
    </message>
    <message>
        <source>No usable value for the criterion %1: ranked with the middle value.</source>
        <translation>Geen bruikbare waarde vir die kriterium %1 nie: met die middelste waarde gerangskik.</translation>
    </message>
    <message>
        <source>The criterion “%1” has no usable value for %2. The middle value of the others stands in for it.</source>
        <translation>Die kriterium “%1” het geen bruikbare waarde vir %2 nie. Die middelste waarde van die ander staan daarvoor in.</translation>
    </message>
    <message>
        <source>Putting the list in order</source>
        <translation>Orden die lys</translation>
    </message>
    <message>
        <source>Held back for want of any value that the models use: %1. Fill the values in, or override.</source>
        <translation>Staan oor by gebrek aan enige waarde wat die modelle gebruik: %1. Vul die waardes in, of gryp in.</translation>
    </message>
    <message>
        <source>Students flagged</source>
        <translation>Studente gemerk</translation>
    </message>
    <message>
        <source>Students flagged: %1. Advisers can see %2.</source>
        <translation>Studente gemerk: %1. Adviseurs kan %2 sien.</translation>
    </message>
    <message>
        <source>The cut lies after position %1. When a student declines help, the next with whom the budget and the quotas hold is flagged.</source>
        <translation>Die afsnypunt lê ná posisie %1. As &apos;n student hulp weier, word die volgende een gemerk met wie die begroting en die kwotas hou.</translation>
    </message>
    <message>
        <source>Taken from below the cut, each for the reason that the list gives: %1.</source>
        <translation>Van onder die afsnypunt geneem, elk om die rede wat die lys gee: %1.</translation>
    </message>
    <message>
        <source>Each way of choosing takes the same number of eligible people. The figures add up their risks, corrected by what became of past students who were chosen the same way and whom the models had not seen.</source>
        <translation>Elke manier van kies neem ewe veel mense wat kwalifiseer. Die syfers tel hul risiko&apos;s op, gekorrigeer met wat geword het van vorige studente wat net so gekies is en wat die modelle nie gesien het nie.</translation>
    </message>
    <message>
        <source>Where that comparison cannot part two people, the overall risk decides, and then the order of the IDs. The levels only gather this order into bands.</source>
        <translation>Waar dié vergelyking twee mense nie kan skei nie, beslis die algehele risiko, en dan die volgorde van die ID&apos;s. Die vlakke groepeer net hierdie volgorde.</translation>
    </message>
    <message>
        <source>Where that comparison cannot part two people, the overall chance decides, and then the order of the IDs. The levels only gather this order into bands.</source>
        <translation>Waar dié vergelyking twee mense nie kan skei nie, beslis die algehele kans, en dan die volgorde van die ID&apos;s. Die vlakke groepeer net hierdie volgorde.</translation>
    </message>
    <message>
        <source>Nothing counts but how likely each student is to leave.</source>
        <translation>Net hoe waarskynlik elke student sal uitval, tel.</translation>
    </message>
    <message>
        <source>Nothing counts but how likely each applicant is to succeed. The likeliest graduate may need the money least: the committee can weigh need beside it, as a criterion of its own.</source>
        <translation>Net hoe waarskynlik elke aansoeker sal slaag, tel. Die waarskynlikste gegradueerde het dalk die geld die minste nodig: die komitee kan behoefte as &apos;n eie kriterium daarnaas weeg.</translation>
    </message>
    <message>
        <source>The order comes from comparing everyone with everyone else on each model&apos;s own risk (the method is called ELECTRE III), not from the one overall risk that the list shows. So among close cases a slightly lower risk can come first.</source>
        <translation>Die volgorde kom daaruit dat elkeen met al die ander vergelyk word op elke model se eie risiko (die metode heet ELECTRE III), nie uit die een algehele risiko wat die lys wys nie. Onder naby gevalle kan &apos;n effens laer risiko dus eerste kom.</translation>
    </message>
    <message>
        <source>The order comes from comparing everyone with everyone else on each model&apos;s own chance (the method is called ELECTRE III), not from the one overall chance that the list shows. So among close cases a slightly lower chance can come first.</source>
        <translation>Die volgorde kom daaruit dat elkeen met al die ander vergelyk word op elke model se eie kans (die metode heet ELECTRE III), nie uit die een algehele kans wat die lys wys nie. Onder naby gevalle kan &apos;n effens laer kans dus eerste kom.</translation>
    </message>
    <message>
        <source>Everyone is compared with everyone else on these criteria (the method is called ELECTRE III). A difference up to the tie is ignored, one as large as the clear lead counts in full, one in between counts in proportion, and nothing makes up for trailing by the veto.</source>
        <translation>Elkeen word met al die ander op hierdie kriteria vergelyk (die metode heet ELECTRE III). &apos;n Verskil tot by die gelykop word geïgnoreer, een so groot soos die voorsprong tel ten volle, een tussenin tel na verhouding, en niks vergoed vir &apos;n agterstand so groot soos die veto nie.</translation>
    </message>
    <message>
        <source>%1 points, which no difference reaches</source>
        <translation>%1 punte, wat geen verskil bereik nie</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 punte</translation>
    </message>
    <message>
        <source>Students added</source>
        <translation>Studente bygevoeg</translation>
    </message>
    <message>
        <source>The quotas are met in the way that favours those higher in the list. Each one&apos;s cost compares this list with the list without that quota.</source>
        <translation>Die kwotas word gehaal op die manier wat dié hoër op die lys bevoordeel. Elkeen se koste vergelyk hierdie lys met die lys sonder dié kwota.</translation>
    </message>
    <message>
        <source>Overrides and declined help</source>
        <translation>Ingrypings en geweierde hulp</translation>
    </message>
    <message>
        <source>Borderline and flagged: %1. Borderline and not flagged: %2.</source>
        <translation>Grensgevalle wat gemerk is: %1. Grensgevalle wat nie gemerk is nie: %2.</translation>
    </message>
    <message>
        <source>Borderline with a place: %1. Borderline without one: %2.</source>
        <translation>Grensgevalle met &apos;n plek: %1. Grensgevalle sonder een: %2.</translation>
    </message>
    <message>
        <source>Had the models learned from slightly different past students, each of these decisions would go the other way in more than %1% of the lists. So the committee&apos;s judgement should count for more than their order.</source>
        <translation>As die modelle by effens ander vorige studente geleer het, sou elkeen van hierdie besluite in meer as %1% van die lyste andersom wees. Die komitee se oordeel behoort dus meer as hul volgorde te tel.</translation>
    </message>
    <message>
        <source>Risk (%)</source>
        <translation>Risiko (%)</translation>
    </message>
    <message>
        <source>Lists that flag them (%)</source>
        <translation>Lyste wat hulle merk (%)</translation>
    </message>
    <message>
        <source>The list shows the most at risk first. More likely to leave than to stay: %1 of %2.</source>
        <translation>Die lys wys dié met die hoogste risiko eerste. Sal eerder uitval as bly: %1 van %2.</translation>
    </message>
    <message>
        <source>Held back until there is a value that the models can use.</source>
        <translation>Staan oor totdat daar &apos;n waarde is wat die modelle kan gebruik.</translation>
    </message>
    <message>
        <source>Declined help.</source>
        <translation>Het hulp geweier.</translation>
    </message>
    <message>
        <source>Next in line after a student declined help.</source>
        <translation>Volgende in die ry nadat &apos;n student hulp geweier het.</translation>
    </message>
    <message>
        <source>Below the cut, but needed for the quota “%1”.</source>
        <translation>Onder die afsnypunt, maar nodig vir die kwota “%1”.</translation>
    </message>
    <message>
        <source>Passed over to make room for the quota “%1”.</source>
        <translation>Oorgeslaan om plek te maak vir die kwota “%1”.</translation>
    </message>
    <message>
        <source>Passed over to make room for someone whom the committee put in by an override.</source>
        <translation>Oorgeslaan om plek te maak vir iemand wat die komitee deur &apos;n ingryping ingesit het.</translation>
    </message>
    <message>
        <source>Below the cut, but the quotas hold others back.</source>
        <translation>Onder die afsnypunt, maar die kwotas hou ander terug.</translation>
    </message>
    <message>
        <source>Passed over to meet the quotas.</source>
        <translation>Oorgeslaan om die kwotas te haal.</translation>
    </message>
    <message>
        <source>%1: had the models learned from slightly different past students, the decision would be the same about %2 times in 100.</source>
        <translation>%1: as die modelle by effens ander vorige studente geleer het, sou die besluit sowat %2 keer uit 100 dieselfde wees.</translation>
    </message>
    <message>
        <source>ELECTRE III compares every two people and places them on levels; level 1 is the top of the list. Levels are relative to this pool. The list recommends, and people decide.</source>
        <translation>ELECTRE III vergelyk elke twee mense en plaas hulle op vlakke; vlak 1 is bo-aan die lys. Vlakke is relatief tot hierdie poel. Die lys beveel aan, en mense besluit.</translation>
    </message>
    <message>
        <source>The past students and the people to rank are the same table of %1. Choose another sheet or file for one of them.</source>
        <translation>Die vorige studente en die mense om te rangskik is dieselfde tabel van %1. Kies &apos;n ander blad of lêer vir een van hulle.</translation>
    </message>
    <message>
        <source>Choose a file of the people to rank.</source>
        <translation>Kies &apos;n lêer met die mense om te rangskik.</translation>
    </message>
    <message>
        <source>Working out the chances</source>
        <translation>Werk die kanse uit</translation>
    </message>
    <message>
        <source>VIF, drawn up to %1</source>
        <translation>VIF, geteken tot %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same IDs, such as “%3”, but other values. Say whether each file numbers different students, or the later one updates the same.</source>
        <translation>%1 en %2 het dieselfde ID&apos;s, soos “%3”, maar ander waardes. Sê of elke lêer ander studente nommer, of die latere een dieselfde studente bywerk.</translation>
    </message>
    <message>
        <source>They are different students</source>
        <translation>Dit is verskillende studente</translation>
    </message>
    <message>
        <source>They are the same students</source>
        <translation>Dit is dieselfde studente</translation>
    </message>
    <message>
        <source>a row of %1 removed</source>
        <translation>&apos;n ry van %1 verwyder</translation>
    </message>
    <message>
        <source>The overrides or declined offers for %1 are not applied, as %2 does not hold the records that they were made for. If they are from an earlier round, nothing needs doing; otherwise record them again.</source>
        <translation>Die ingrypings of geweierde aanbiedinge vir %1 word nie toegepas nie, want %2 bevat nie die rekords waarvoor dit gemaak is nie. As dit uit &apos;n vorige rondte kom, hoef u niks te doen nie; teken dit andersins weer aan.</translation>
    </message>
    <message>
        <source>A t-test asks whether a difference is more than luck. These pair %1 folds or runs, and allow for their sharing students (Nadeau and Bengio&apos;s method) and for the number of tests (Holm&apos;s).</source>
        <translation>&apos;n T-toets vra of &apos;n verskil meer as toeval is. Hierdie toetse paar %1 voue of lopies, en neem in ag dat hulle studente deel (Nadeau en Bengio se metode) en hoeveel toetse daar is (Holm s&apos;n).</translation>
    </message>
    <message>
        <source>An interval shows how far a figure might differ with other students. The AUC&apos;s is worked out by DeLong&apos;s formula, and the others by drawing the students again at random %1 times (the bootstrap).</source>
        <translation>&apos;n Interval wys hoeveel &apos;n syfer met ander studente kan verskil. Die AUC s&apos;n word met DeLong se formule bereken, en die ander deur die studente %1 keer weer lukraak te trek (die skoenlusmetode).</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language here, as its speakers write it.</extracomment>
        <translation>Afrikaans</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Taal (Language)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Soos die stelsel</translation>
    </message>
    <message>
        <source>Shortlister will be in English the next time you start it.</source>
        <translation>Shortlister sal in Afrikaans wees wanneer u dit weer oopmaak.</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>%1 lists no criteria. It should look like %2.</source>
        <translation>%1 lys geen kriteria nie. Dit moet lyk soos %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no file %1. Check its name and its folder.</source>
        <translation>Daar is geen lêer %1 nie. Gaan die naam en die gids na.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB. Check that it is the right file, or keep only the rows and columns you need.</source>
        <translation>%1 is groter as die perk van %2 MB. Maak seker dat dit die regte lêer is, of hou net die rye en kolomme wat u nodig het.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check that it is a file that you may open.</source>
        <translation>%1 kan nie gelees word nie (%2). Maak seker dat dit &apos;n lêer is wat u mag oopmaak.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Name a file in a folder that exists.</source>
        <translation>%1 kan nie geskryf word nie. Noem &apos;n lêer in &apos;n gids wat bestaan.</translation>
    </message>
    <message>
        <source>%1 is also another file of this study, which would be lost. Choose another name.</source>
        <translation>%1 is ook &apos;n ander lêer van hierdie studie, wat verlore sou gaan. Kies &apos;n ander naam.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Close it in other programs, or choose another folder.</source>
        <translation>%1 kan nie geskryf word nie (%2). Maak dit in ander programme toe, of kies &apos;n ander gids.</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than a workbook of its size holds. Copy the table into a new workbook, or save it as CSV.</source>
        <translation>%1 pak uit tot veel meer as wat &apos;n werkboek van dié grootte bevat. Kopieer die tabel na &apos;n nuwe werkboek, of stoor dit as CSV.</translation>
    </message>
    <message>
        <source>%1 has no @data line, so it is cut off or is not an ARFF file. Check that it is the right file.</source>
        <translation>%1 het geen @data-reël nie, en is dus afgesny of nie &apos;n ARFF-lêer nie. Maak seker dat dit die regte lêer is.</translation>
    </message>
    <message>
        <source>In %1, the weights of rows are left out.</source>
        <translation>In %1 word die rye se gewigte weggelaat.</translation>
    </message>
    <message>
        <source>Line %2 of %1 cannot be read as ARFF. Mend it there.</source>
        <translation>Reël %2 van %1 kan nie as ARFF gelees word nie. Maak dit daar reg.</translation>
    </message>
    <message>
        <source>A quote opens in line %2 of %1 and is not closed. Close it or take it out.</source>
        <translation>&apos;n Aanhaling begin in reël %2 van %1 en word nie gesluit nie. Sluit dit of haal dit uit.</translation>
    </message>
    <message>
        <source>The attribute in line %2 of %1 is not numeric, nominal, a string or a date. Take it out, or change its type.</source>
        <translation>Die attribuut in reël %2 van %1 is nie numeries, nominaal, &apos;n string of &apos;n datum nie. Haal dit uit, of verander sy tipe.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has more values than there are attributes. Put quotes around any value that holds a comma.</source>
        <translation>Reël %2 van %1 het meer waardes as attribute. Sit aanhalingstekens om elke waarde wat &apos;n komma bevat.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has fewer values than there are attributes. Complete it, with ? for a gap, or get a whole copy of the file.</source>
        <translation>Reël %2 van %1 het minder waardes as attribute. Voltooi dit, met ? vir &apos;n leemte, of kry &apos;n volledige kopie van die lêer.</translation>
    </message>
    <message>
        <source>A quote (&quot;) opens in line %2 of %1 and is not closed where its value ends. Close it or take it out.</source>
        <translation>&apos;n Aanhaling (&quot;) begin in reël %2 van %1 en word nie gesluit waar die waarde eindig nie. Sluit dit of haal dit uit.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has another separator than the lines before it. Use one separator throughout.</source>
        <translation>Reël %2 van %1 het &apos;n ander skeiteken as die reëls daarvoor. Gebruik deurgaans een skeiteken.</translation>
    </message>
    <message>
        <source>%1 is not a CSV, TSV, XLSX, ODS or ARFF file. Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>%1 is nie &apos;n CSV-, TSV-, XLSX-, ODS- of ARFF-lêer nie. Maak dit in &apos;n sigblad oop en stoor dit as .xlsx.</translation>
    </message>
    <message>
        <source>%1 is in Excel&apos;s old .xls format. Open it in a spreadsheet, choose Save As, and save it as a plain .xlsx workbook.</source>
        <translation>%1 is in Excel se ou .xls-formaat. Maak dit in &apos;n sigblad oop, kies Stoor as, en stoor dit as &apos;n gewone .xlsx-werkboek.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lees %1</translation>
    </message>
    <message>
        <source>%1 has more sheets than the limit of %2. Copy the table into a workbook of its own.</source>
        <translation>%1 het meer blaaie as die perk van %2. Kopieer die tabel na &apos;n eie werkboek.</translation>
    </message>
    <message>
        <source>%1 has a cell longer than the limit of %2 MB. Shorten it.</source>
        <translation>%1 het &apos;n sel wat langer is as die perk van %2 MB. Verkort dit.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off. Get a whole copy of it, or open it in a spreadsheet and save it again as .xlsx.</source>
        <translation>%1 is beskadig of afgesny. Kry &apos;n volledige kopie, of maak dit in &apos;n sigblad oop en stoor dit weer as .xlsx.</translation>
    </message>
    <message>
        <source>%1 is protected by a password. Open it in a spreadsheet, take the password off, and save a copy as a plain .xlsx.</source>
        <translation>%1 word deur &apos;n wagwoord beskerm. Maak dit in &apos;n sigblad oop, haal die wagwoord af, en stoor &apos;n kopie as &apos;n gewone .xlsx.</translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;. Choose one of these: %3.</source>
        <translation>%1 het nie &apos;n blad &quot;%2&quot; nie. Kies een van dié: %3.</translation>
    </message>
    <message>
        <source>%1 has a table only on a hidden sheet, &quot;%2&quot;. Choose that sheet if it is the right one.</source>
        <translation>%1 het net op &apos;n versteekte blad, &quot;%2&quot;, &apos;n tabel. Kies dié blad as dit die regte een is.</translation>
    </message>
    <message>
        <source>The sheet &quot;%2&quot; of %1 is empty. Choose another.</source>
        <translation>Die blad &quot;%2&quot; van %1 is leeg. Kies &apos;n ander.</translation>
    </message>
    <message>
        <source>Of %1, only the sheet &quot;%2&quot; is read. Other sheets that hold a table: %3.</source>
        <translation>Van %1 word net die blad &quot;%2&quot; gelees. Ander blaaie met &apos;n tabel: %3.</translation>
    </message>
    <message>
        <source>%1 holds no text that can be read. Open it in a spreadsheet and save it as &quot;CSV UTF-8&quot; or as .xlsx.</source>
        <translation>%1 bevat geen leesbare teks nie. Maak dit in &apos;n sigblad oop en stoor dit as &quot;CSV UTF-8&quot; of as .xlsx.</translation>
    </message>
    <message>
        <source>Line %2 of %1 holds a zero byte, so the file is damaged or is not plain text. Open it in a spreadsheet and save it as &quot;CSV UTF-8&quot; or as .xlsx.</source>
        <translation>Reël %2 van %1 bevat &apos;n nulgreep, dus is die lêer beskadig of nie gewone teks nie. Maak dit in &apos;n sigblad oop en stoor dit as &quot;CSV UTF-8&quot; of as .xlsx.</translation>
    </message>
    <message>
        <source>%1 has a line longer than the limit of %2 MB. Check that it is the right file.</source>
        <translation>%1 het &apos;n reël wat langer is as die perk van %2 MB. Maak seker dat dit die regte lêer is.</translation>
    </message>
    <message>
        <source>%1 is not an XLSX or ODS workbook. If it is a zip archive, unpack it. Otherwise open it and save it as a plain .xlsx.</source>
        <translation>%1 is nie &apos;n XLSX- of ODS-werkboek nie. As dit &apos;n zip-argief is, pak dit uit. Maak dit andersins oop en stoor dit as &apos;n gewone .xlsx.</translation>
    </message>
    <message>
        <source>%1 would have more rows or columns than a workbook can hold. Save it as .csv instead.</source>
        <translation>%1 sou meer rye of kolomme hê as wat &apos;n werkboek kan bevat. Stoor dit eerder as .csv.</translation>
    </message>
    <message>
        <source>%1 cannot be put together. Check that the folder for temporary files has room, or save it as .csv.</source>
        <translation>%1 kan nie saamgestel word nie. Kyk of daar plek in die gids vir tydelike lêers is, of stoor dit as .csv.</translation>
    </message>
    <message>
        <source>Row %2 of %1 would hold a longer text than a workbook allows. Save it as .csv instead.</source>
        <translation>Ry %2 van %1 sou &apos;n langer teks bevat as wat &apos;n werkboek toelaat. Stoor dit eerder as .csv.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2. Mend it there, or check that it is the right file.</source>
        <translation>%1 is by reël %2 nie geldige JSON nie. Maak dit daar reg, of maak seker dat dit die regte lêer is.</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; cannot be %2.</source>
        <translation>Die inskrywing &quot;%1&quot; kan nie %2 wees nie.</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; is unknown. Check its spelling.</source>
        <translation>Die inskrywing &quot;%1&quot; is onbekend. Gaan die spelling na.</translation>
    </message>
    <message>
        <source>%1 is not a Shortlister recipe. Choose a file that was saved as one.</source>
        <translation>%1 is nie &apos;n Shortlister-resep nie. Kies &apos;n lêer wat as resep gestoor is.</translation>
    </message>
    <message>
        <source>The recipe %1 was saved by a newer Shortlister. Upgrade to open it.</source>
        <translation>Die resep %1 is deur &apos;n nuwer Shortlister gestoor. Gradeer op om dit oop te maak.</translation>
    </message>
    <message>
        <source>The recipe %1 cannot be used. %2</source>
        <translation>Die resep %1 kan nie gebruik word nie. %2</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Kortlys</translation>
    </message>
    <message>
        <source>%1 (points)</source>
        <translation>%1 (punte)</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Billikheid</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Instelling</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Redes</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellings</translation>
    </message>
    <message>
        <source>%1 cannot be written. Give it a name that ends in .csv or .xlsx.</source>
        <translation>%1 kan nie geskryf word nie. Gee dit &apos;n naam wat op .csv of .xlsx eindig.</translation>
    </message>
    <message>
        <source>There is no history in %1. Check its name and its folder.</source>
        <translation>Daar is geen geskiedenis in %1 nie. Gaan die naam en die gids na.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Make room on its disk, or choose another folder.</source>
        <translation>%1 kan nie geskryf word nie (%2). Maak plek op die skyf, of kies &apos;n ander gids.</translation>
    </message>
    <message>
        <source>The file that it replaced is kept as %1; delete that once you are sure.</source>
        <translation>Die lêer wat dit vervang het, word as %1 gehou; skrap dit sodra u seker is.</translation>
    </message>
    <message>
        <source>%1 is not a Shortlister history, or its beginning is damaged. It was left as it is. Choose another file, or restore a backup.</source>
        <translation>%1 is nie &apos;n Shortlister-geskiedenis nie, of die begin daarvan is beskadig. Dit is net so gelaat. Kies &apos;n ander lêer, of herstel &apos;n rugsteun.</translation>
    </message>
    <message>
        <source>Another program keeps the history %1 busy. Try again when it has finished.</source>
        <translation>&apos;n Ander program hou die geskiedenis %1 besig. Probeer weer wanneer dit klaar is.</translation>
    </message>
    <message>
        <source>The disk that holds the history %1 is full or failing. What was stored before is safe. Make room and try again.</source>
        <translation>Die skyf met die geskiedenis %1 is vol of foutief. Wat vroeër gestoor is, is veilig. Maak plek en probeer weer.</translation>
    </message>
    <message>
        <source>it has no schema version</source>
        <translation>dit het geen skemaweergawe nie</translation>
    </message>
    <message>
        <source>The history %1 was written by a newer Shortlister, and was left as it is. Upgrade to open it.</source>
        <translation>Die geskiedenis %1 is deur &apos;n nuwer Shortlister geskryf, en is net so gelaat. Gradeer op om dit oop te maak.</translation>
    </message>
    <message>
        <source>The history %1 cannot be opened or written, and was left as it is. Check that the file and its folder are yours and are not read-only.</source>
        <translation>Die geskiedenis %1 kan nie oopgemaak of geskryf word nie, en is net so gelaat. Maak seker dat die lêer en sy gids u s&apos;n en nie leesalleen is nie.</translation>
    </message>
    <message>
        <source>The history %1 is damaged, or was changed by another program (%2). It was left as it is. Restore a backup.</source>
        <translation>Die geskiedenis %1 is beskadig, of deur &apos;n ander program verander (%2). Dit is net so gelaat. Herstel &apos;n rugsteun.</translation>
    </message>
    <message>
        <source>its pages are out of order</source>
        <translation>sy bladsye is deurmekaar</translation>
    </message>
    <message>
        <source>That unfinished work is no longer in the history.</source>
        <translation>Daardie onvoltooide werk is nie meer in die geskiedenis nie.</translation>
    </message>
    <message>
        <source>a part cannot be understood</source>
        <translation>&apos;n deel is onverstaanbaar</translation>
    </message>
    <message>
        <source>Erasing the person</source>
        <translation>Wis die persoon uit</translation>
    </message>
    <message>
        <source>the study “%1”</source>
        <translation>die studie “%1”</translation>
    </message>
    <message>
        <source>The person was erased from: %1. Backups, exports and your own files still hold them.</source>
        <translation>Die persoon is uitgewis uit: %1. Rugsteune, uitvoere en u eie lêers bevat die persoon nog.</translation>
    </message>
    <message>
        <source>(erased)</source>
        <translation>(uitgewis)</translation>
    </message>
    <message>
        <source>Give the study a name of one line, with at most %1 letters.</source>
        <translation>Gee die studie &apos;n naam van een reël, met hoogstens %1 letters.</translation>
    </message>
    <message>
        <source>The history %1 already holds a study “%2”, and an accepted study is never replaced. Choose another name.</source>
        <translation>Die geskiedenis %1 het reeds &apos;n studie “%2”, en &apos;n aanvaarde studie word nooit vervang nie. Kies &apos;n ander naam.</translation>
    </message>
    <message>
        <source>Put in: %1</source>
        <translation>Ingesit: %1</translation>
    </message>
    <message>
        <source>Taken out: %1</source>
        <translation>Uitgehaal: %1</translation>
    </message>
    <message>
        <source>The change was stored, but the history %1 could not be cleared of what it held before. Make room on the disk; the next change then clears it.</source>
        <translation>Die verandering is gestoor, maar die vorige inhoud van die geskiedenis %1 kon nie opgeruim word nie. Maak plek op die skyf; die volgende verandering ruim dit dan op.</translation>
    </message>
    <message>
        <source>The passphrase is too short. Use at least %1 letters; several unrelated words are best.</source>
        <translation>Die wagfrase is te kort. Gebruik minstens %1 letters; &apos;n paar onverwante woorde is die beste.</translation>
    </message>
    <message>
        <source>That is the wrong passphrase for the history %1. Check Caps Lock, and try again.</source>
        <translation>Dit is die verkeerde wagfrase vir die geskiedenis %1. Kyk na Caps Lock, en probeer weer.</translation>
    </message>
    <message>
        <source>Storing the study</source>
        <translation>Stoor die studie</translation>
    </message>
    <message>
        <source>All that is held on one person</source>
        <translation>Alles wat oor een persoon gehou word</translation>
    </message>
    <message>
        <source>The file was written, but the log could not record it. %1</source>
        <translation>Die lêer is geskryf, maar die logboek kon dit nie aanteken nie. %1</translation>
    </message>
    <message>
        <source>Unfinished work begun on %1</source>
        <translation>Onvoltooide werk, begin op %1</translation>
    </message>
    <message>
        <source>No retention period is set, so no study falls due.</source>
        <translation>Geen bewaartydperk is gestel nie, dus verval geen studie nie.</translation>
    </message>
    <message>
        <source>Years for which a study is kept: %1. Studies that are due for deletion: %2.</source>
        <translation>Jare wat &apos;n studie gehou word: %1. Studies wat geskrap moet word: %2.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aanvaar</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Deur</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>Aansoekers</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Gekies</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Uitkomste</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Feit</translation>
    </message>
    <message>
        <source>Version of Shortlister</source>
        <translation>Weergawe van Shortlister</translation>
    </message>
    <message>
        <source>File of past students</source>
        <translation>Lêer met vorige studente</translation>
    </message>
    <message>
        <source>File of applicants</source>
        <translation>Lêer met aansoekers</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Ingrypings</translation>
    </message>
    <message>
        <source>Outcomes known</source>
        <translation>Uitkomste bekend</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Vingerafdruk</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Wat</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persoon</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Besonderhede</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>Vingerafdruk %1</translation>
    </message>
    <message>
        <source>Past student in %1</source>
        <translation>Vorige student in %1</translation>
    </message>
    <message>
        <source>Applicant in %1</source>
        <translation>Aansoeker in %1</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>Met die hand verander</translation>
    </message>
    <message>
        <source>Put in by %1</source>
        <translation>Ingesit deur %1</translation>
    </message>
    <message>
        <source>Taken out by %1</source>
        <translation>Uitgehaal deur %1</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Aanbod</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Geweier</translation>
    </message>
    <message>
        <source>Real outcome</source>
        <translation>Werklike uitkoms</translation>
    </message>
    <message>
        <source>Give the person&apos;s ID, without spaces around it.</source>
        <translation>Gee die persoon se ID, sonder spasies weerskante.</translation>
    </message>
    <message>
        <source>In the study “%1” people go by their row numbers, so %2 means someone else in each study. Say which study you mean.</source>
        <translation>In die studie “%1” word mense aan hul rynommers geken, dus is %2 in elke studie iemand anders. Sê watter studie u bedoel.</translation>
    </message>
    <message>
        <source>Nobody with the ID “%1” was found in the history %2. Check the ID.</source>
        <translation>Niemand met die ID “%1” is in die geskiedenis %2 gevind nie. Gaan die ID na.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Deel</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Veld</translation>
    </message>
    <message>
        <source>Searching the history</source>
        <translation>Deursoek die geskiedenis</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logboek</translation>
    </message>
    <message>
        <source>Held on one person</source>
        <translation>Gehou oor een persoon</translation>
    </message>
    <message>
        <source>%1 (rows: %2)</source>
        <translation>%1 (rye: %2)</translation>
    </message>
    <message>
        <source>The past students differ</source>
        <translation>Die vorige studente verskil</translation>
    </message>
    <message>
        <source>The applicants differ</source>
        <translation>Die aansoekers verskil</translation>
    </message>
    <message>
        <source>Either the method has changed since, or the late file changes how a column is read.</source>
        <translation>Óf die metode het sedertdien verander, óf die laat lêer verander hoe &apos;n kolom gelees word.</translation>
    </message>
    <message>
        <source>Someone has been erased since the study was accepted.</source>
        <translation>Iemand is uitgewis sedert die studie aanvaar is.</translation>
    </message>
    <message>
        <source>Fitting the study again no longer gives the stored chances: they differ for %1 of %2 applicants, by up to %3. %4</source>
        <translation>As die studie weer gepas word, gee dit nie meer die gestoorde kanse nie: dit verskil vir %1 van %2 aansoekers, met tot %3. %4</translation>
    </message>
    <message>
        <source>The applicants&apos; files differ and people go by their row numbers, so only the settings can be compared.</source>
        <translation>Die aansoekers se lêers verskil en mense word aan hul rynommers geken, dus kan net die instellings vergelyk word.</translation>
    </message>
    <message>
        <source>in first</source>
        <translation>in eerste</translation>
    </message>
    <message>
        <source>in second</source>
        <translation>in tweede</translation>
    </message>
    <message>
        <source>Outcomes of “%1”</source>
        <translation>Uitkomste van “%1”</translation>
    </message>
    <message>
        <source>Late applicants: %1, of whom %2 would be selected. Of the others, %3 would lose a place and %4 would gain one.</source>
        <translation>Laat aansoekers: %1, van wie %2 gekies sou word. Van die ander sou %3 &apos;n plek verloor en %4 een kry.</translation>
    </message>
    <message>
        <source>Late applicants: %1. Of the others, %2 would change level.</source>
        <translation>Laat aansoekers: %1. Van die ander sou %2 van vlak verander.</translation>
    </message>
    <message>
        <source>then</source>
        <translation>toe</translation>
    </message>
    <message>
        <source>now</source>
        <translation>nou</translation>
    </message>
    <message>
        <source>The encryption library cannot start. Install Shortlister again.</source>
        <translation>Die enkripsiebiblioteek kan nie begin nie. Installeer Shortlister weer.</translation>
    </message>
    <message>
        <source>The history&apos;s key is damaged. Restore a backup.</source>
        <translation>Die geskiedenis se sleutel is beskadig. Herstel &apos;n rugsteun.</translation>
    </message>
    <message>
        <source>There is not enough memory to check the passphrase. Close other programs and try again.</source>
        <translation>Daar is nie genoeg geheue om die wagfrase na te gaan nie. Maak ander programme toe en probeer weer.</translation>
    </message>
    <message>
        <source>The history %1 holds no study “%2”. Check the name against the list of its studies.</source>
        <translation>Die geskiedenis %1 het geen studie “%2” nie. Vergelyk die naam met die lys van sy studies.</translation>
    </message>
    <message>
        <source>the part “%1” of “%2” is not the one that was accepted</source>
        <translation>die deel “%1” van “%2” is nie die een wat aanvaar is nie</translation>
    </message>
    <message>
        <source>New, and selected</source>
        <translation>Nuut, en gekies</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuut</translation>
    </message>
    <message>
        <source>Gains a place</source>
        <translation>Kry &apos;n plek</translation>
    </message>
    <message>
        <source>Loses a place</source>
        <translation>Verloor &apos;n plek</translation>
    </message>
    <message>
        <source>Moves up</source>
        <translation>Skuif op</translation>
    </message>
    <message>
        <source>Moves down</source>
        <translation>Skuif af</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Verandering</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posisie %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Vlak %1</translation>
    </message>
    <message>
        <source>Chance %1</source>
        <translation>Kans %1</translation>
    </message>
    <message>
        <source>The history %1 is protected. Give its passphrase.</source>
        <translation>Die geskiedenis %1 is beskerm. Gee sy wagfrase.</translation>
    </message>
    <message>
        <source>the study&apos;s fingerprint is not the one in the log</source>
        <translation>die studie se vingerafdruk is nie die een in die logboek nie</translation>
    </message>
    <message>
        <source>The stored list is the one that was decided on.</source>
        <translation>Die gestoorde lys is die een waarop besluit is.</translation>
    </message>
    <message>
        <source>Today the study would stop: %1</source>
        <translation>Vandag sou die studie stop: %1</translation>
    </message>
    <message>
        <source>A model&apos;s chances differ, though the list is the same.</source>
        <translation>&apos;n Model se kanse verskil, al is die lys dieselfde.</translation>
    </message>
    <message>
        <source>The result differs for %1 of %2 applicants, and the decision for %3.</source>
        <translation>Die resultaat verskil vir %1 van %2 aansoekers, en die besluit vir %3.</translation>
    </message>
    <message>
        <source>The record of “%1” has changed since it was accepted. %2</source>
        <translation>Die rekord van “%1” het verander sedert dit aanvaar is. %2</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Bevindings</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>The backup is now the history. Anyone who was erased after it was made is back in it, and must be erased again.</source>
        <translation>Die rugsteun is nou die geskiedenis. Enigiemand wat uitgewis is nadat dit gemaak is, is weer daarin, en moet weer uitgewis word.</translation>
    </message>
    <message>
        <source>unfinished work</source>
        <translation>onvoltooide werk</translation>
    </message>
    <message>
        <source>the log</source>
        <translation>die logboek</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ingryping</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Uitgevoer</translation>
    </message>
    <message>
        <source>Outcomes added</source>
        <translation>Uitkomste bygevoeg</translation>
    </message>
    <message>
        <source>Person erased</source>
        <translation>Persoon uitgewis</translation>
    </message>
    <message>
        <source>Study deleted</source>
        <translation>Studie geskrap</translation>
    </message>
    <message>
        <source>Passphrase set</source>
        <translation>Wagfrase gestel</translation>
    </message>
    <message>
        <source>due for deletion</source>
        <translation>moet geskrap word</translation>
    </message>
    <message>
        <source>someone erased since</source>
        <translation>iemand sedertdien uitgewis</translation>
    </message>
    <message>
        <source>The committee</source>
        <translation>Die komitee</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Ontbreek</translation>
    </message>
    <message>
        <source>Applicants in both studies: %1. Of them, %2 changed position, level or decision, and %3 gained or lost a place. In only one study: %4.</source>
        <translation>Aansoekers in albei studies: %1. Van hulle het %2 van posisie, vlak of besluit verander, en %3 het &apos;n plek gekry of verloor. In net een studie: %4.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Vlak</translation>
    </message>
    <message>
        <source>Share of votes</source>
        <translation>Deel van die stemme</translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation>Kans op sukses</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Voorspelling</translation>
    </message>
    <message>
        <source>The prediction was</source>
        <translation>Die voorspelling was</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Mislukking</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Sukses</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Verkeerd</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Reg</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Vorige studente</translation>
    </message>
    <message>
        <source>Delete %1 too: it is the history as it was before a restore.</source>
        <translation>Skrap ook %1: dit is die geskiedenis soos dit voor &apos;n herstel was.</translation>
    </message>
    <message>
        <source>Nobody is selected. Give a number of places or a budget, or export the whole list.</source>
        <translation>Niemand is gekies nie. Gee &apos;n aantal plekke of &apos;n begroting, of voer die hele lys uit.</translation>
    </message>
    <message>
        <source>Several sheets of %1 could hold the applicants. Choose one of these: %2.</source>
        <translation>Verskeie blaaie van %1 kan die aansoekers bevat. Kies een hiervan: %2.</translation>
    </message>
    <message>
        <source>Chance of success by one model: %1</source>
        <translation>Kans op sukses volgens een model: %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisie</translation>
    </message>
    <message>
        <source>Level in the comparison (ELECTRE III)</source>
        <translation>Vlak in die vergelyking (ELECTRE III)</translation>
    </message>
    <message>
        <source>Predicted to succeed (1 is yes)</source>
        <translation>Voorspel om te slaag (1 is ja)</translation>
    </message>
    <message>
        <source>Selected (1 is yes)</source>
        <translation>Gekies (1 is ja)</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Besluit</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Besluit deur</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Sekerheid</translation>
    </message>
    <message>
        <source>Positions above the cut</source>
        <translation>Posisies bo die afsnypunt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>the end of its log is missing</source>
        <translation>die einde van sy logboek ontbreek</translation>
    </message>
    <message>
        <source>a part “%1” is missing or altered</source>
        <translation>&apos;n deel “%1” ontbreek of is verander</translation>
    </message>
    <message>
        <source>The record of “%1” is intact, but this build of Shortlister %2 computes it otherwise than the one that accepted it: the method has changed.</source>
        <translation>Die rekord van “%1” is ongeskonde, maar hierdie bou van Shortlister %2 bereken dit anders as die een wat dit aanvaar het: die metode het verander.</translation>
    </message>
    <message>
        <source>The record of “%1” is intact, but the method has changed between Shortlister %2, which accepted it, and %3.</source>
        <translation>Die rekord van “%1” is ongeskonde, maar die metode het verander tussen Shortlister %2, wat dit aanvaar het, en %3.</translation>
    </message>
    <message>
        <source>“%1” is verified: the record is intact, and computing it again gives the same list.</source>
        <translation>“%1” is geverifieer: die rekord is ongeskonde, en &apos;n nuwe berekening gee dieselfde lys.</translation>
    </message>
    <message>
        <source>The record of “%1” is intact. Someone has been erased since it was accepted, last on %2, so it cannot be computed again.</source>
        <translation>Die rekord van “%1” is ongeskonde. Iemand is sedert die aanvaarding uitgewis, laas op %2, dus kan dit nie weer bereken word nie.</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>(a named person)</source>
        <translation>(&apos;n genoemde persoon)</translation>
    </message>
    <message>
        <source>the reason is in the committee&apos;s record.</source>
        <translation>die rede is in die komitee se rekord.</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(en nog %1)</translation>
    </message>
    <message>
        <source>The other values on record: %1.</source>
        <translation>Die ander waardes op rekord: %1.</translation>
    </message>
    <message>
        <source>Each model&apos;s own view: %1.</source>
        <translation>Elke model se eie siening: %1.</translation>
    </message>
    <message>
        <source>The list weighs these criteria: %1.</source>
        <translation>Die lys weeg hierdie kriteria: %1.</translation>
    </message>
    <message>
        <source>The rules for everyone: %1.</source>
        <translation>Die reëls vir almal: %1.</translation>
    </message>
    <message>
        <source>The quotas: %1.</source>
        <translation>Die kwotas: %1.</translation>
    </message>
    <message>
        <source>Your application</source>
        <translation>U aansoek</translation>
    </message>
    <message>
        <source>Where you stand</source>
        <translation>Waar u staan</translation>
    </message>
    <message>
        <source>How this was worked out</source>
        <translation>Hoe dit bereken is</translation>
    </message>
    <message>
        <source>Statistical models learned from %1 past students whose outcomes are known, and their views were joined.</source>
        <translation>Statistiese modelle het geleer by %1 vorige studente wie se uitkomste bekend is, en hul sienings is verenig.</translation>
    </message>
    <message>
        <source>If you disagree</source>
        <translation>As u nie saamstem nie</translation>
    </message>
    <message>
        <source>The list recommends, and people decide. If a value on this page is wrong, or leaves out something that matters, tell the office that sent it and ask for a person to look at your case again.</source>
        <translation>Die lys beveel aan, en mense besluit. As &apos;n waarde op hierdie bladsy verkeerd is, of iets belangriks weglaat, laat weet die kantoor wat dit gestuur het en vra dat &apos;n mens weer na u saak kyk.</translation>
    </message>
    <message>
        <source>%1: largest groups</source>
        <translation>%1: grootste groepe</translation>
    </message>
    <message>
        <source>Share of the people</source>
        <translation>Deel van die mense</translation>
    </message>
    <message>
        <source>Share of the group</source>
        <translation>Deel van die groep</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The list against simpler ways of choosing</source>
        <translation>Die lys teenoor eenvoudiger maniere van kies</translation>
    </message>
    <message>
        <source>Of those flagged, expected to leave</source>
        <translation>Van die gemerktes, sal na verwagting uitval</translation>
    </message>
    <message>
        <source>Of those selected, expected to graduate</source>
        <translation>Van die gekoses, sal na verwagting gradueer</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Hierdie lys</translation>
    </message>
    <message>
        <source>By marks</source>
        <translation>Op punte</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Deur loting</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Studente</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>Aansoekers</translation>
    </message>
    <message>
        <source>Expected graduates</source>
        <translation>Verwagte gegradueerdes</translation>
    </message>
    <message>
        <source>Borderline cases</source>
        <translation>Grensgevalle</translation>
    </message>
    <message>
        <source>Past students learned from</source>
        <translation>Vorige studente gebruik</translation>
    </message>
    <message>
        <source>Students at risk</source>
        <translation>Risikostudente</translation>
    </message>
    <message>
        <source>Committee pack</source>
        <translation>Komiteepak</translation>
    </message>
    <message>
        <source>For the people in %1.</source>
        <translation>Vir die mense in %1.</translation>
    </message>
    <message>
        <source>Confidential: holds personal data. The list recommends; people decide.</source>
        <translation>Vertroulik: bevat persoonlike inligting. Die lys beveel aan; mense besluit.</translation>
    </message>
    <message>
        <source>To weigh before deciding</source>
        <translation>Om te oorweeg voor die besluit</translation>
    </message>
    <message>
        <source>The data does not meet every assumption of the models (%1 of %2 violated).</source>
        <translation>Die data voldoen nie aan al die modelle se aannames nie (%1 van %2 oortree).</translation>
    </message>
    <message>
        <source>Names are left out, as the committee chose.</source>
        <translation>Name word weggelaat, soos die komitee gekies het.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhoud</translation>
    </message>
    <message>
        <source>Nobody is on it.</source>
        <translation>Niemand is daarop nie.</translation>
    </message>
    <message>
        <source>The most at risk come first. The risk is that of leaving.</source>
        <translation>Dié met die hoogste risiko kom eerste. Die risiko is dié van uitval.</translation>
    </message>
    <message>
        <source>The best placed come first. The chance is that of success.</source>
        <translation>Die bes geplaastes kom eerste. Die kans is dié op sukses.</translation>
    </message>
    <message>
        <source>“No.” is the position among everyone, and level 1 is the top.</source>
        <translation>“Nr.” is die posisie onder almal, en vlak 1 is bo.</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die lys</translation>
    </message>
    <message>
        <source>The waiting list</source>
        <translation>Die waglys</translation>
    </message>
    <message>
        <source>The next in line comes first.</source>
        <translation>Die volgende in die ry kom eerste.</translation>
    </message>
    <message>
        <source>To be checked</source>
        <translation>Om na te gaan</translation>
    </message>
    <message>
        <source>How it was decided</source>
        <translation>Hoe daar besluit is</translation>
    </message>
    <message>
        <source>There are no eligibility rules: everyone was considered.</source>
        <translation>Daar is geen vereistes nie: almal is oorweeg.</translation>
    </message>
    <message>
        <source>There are no overrides.</source>
        <translation>Daar is geen ingrypings nie.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validering</translation>
    </message>
    <message>
        <source>On the left, the further above the dotted line, the sooner the list reaches those it looks for. On the right, near the dotted line a chance of 70% means that about 70 in 100 succeed.</source>
        <translation>Links: hoe verder bo die stippellyn, hoe gouer bereik die lys dié na wie dit soek. Regs: naby die stippellyn beteken &apos;n kans van 70% dat sowat 70 uit 100 slaag.</translation>
    </message>
    <message>
        <source>The weight is a model&apos;s say in the ensemble, which makes the list. Accuracy is the share of past students predicted rightly. AUC is how often one who succeeded is placed above one who did not: 0.5 is luck, 1 is perfect.</source>
        <translation>Die gewig is &apos;n model se seggenskap in die ensemble, wat die lys maak. Akkuraatheid is die deel van die vorige studente wat reg voorspel is. AUC is hoe dikwels een wat geslaag het bo een geplaas word wat nie het nie: 0,5 is geluk, 1 is perfek.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Aannames</translation>
    </message>
    <message>
        <source>Each model takes some things for granted about the past students. Where one is violated, that model may do worse; the validation shows how well it did all the same.</source>
        <translation>Elke model neem sekere dinge oor die vorige studente aan. Waar &apos;n aanname oortree word, kan dié model swakker vaar; die validering wys hoe goed dit nogtans gevaar het.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Aanname</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Uitspraak</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Wat gevind is</translation>
    </message>
    <message>
        <source>%1 for: %2</source>
        <translation>%1 vir: %2</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Billikheid</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Volgens %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Bladsy %1 van %2</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>Set die bladsye</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 are printed here. The exported list holds everyone.</source>
        <translation>Net die eerste %1 van %2 word hier gedruk. Die uitgevoerde lys bevat almal.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Vlak</translation>
    </message>
    <message>
        <source>Main reasons (points)</source>
        <translation>Hoofredes (punte)</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Opmerkings</translation>
    </message>
    <message>
        <source>Made on %1 with Shortlister %2.</source>
        <translation>Op %1 met Shortlister %2 gemaak.</translation>
    </message>
    <message>
        <source>So much of the tree does not fit in one picture. Show fewer levels, or save its rules as a table.</source>
        <translation>Soveel van die boom pas nie in een prent nie. Wys minder vlakke, of stoor sy reëls as &apos;n tabel.</translation>
    </message>
    <message>
        <source>The percentage is a share of the models&apos; votes.</source>
        <translation>Die persentasie is &apos;n deel van die modelle se stemme.</translation>
    </message>
    <message>
        <source>The reasons are the two values that moved it most from the average, in percentage points.</source>
        <translation>Die redes is die twee waardes wat dit die verste van die gemiddelde geskuif het, in persentasiepunte.</translation>
    </message>
    <message>
        <source>Notes, such as a value that was filled in, are in the exported list.</source>
        <translation>Notas, soos &apos;n waarde wat ingevul is, staan in die uitgevoerde lys.</translation>
    </message>
    <message>
        <source>Your position in the list</source>
        <translation>U posisie in die lys</translation>
    </message>
    <message>
        <source>Leavers reached</source>
        <translation>Uitvallers bereik</translation>
    </message>
    <message>
        <source>Overrides by the committee: %1.</source>
        <translation>Ingrypings deur die komitee: %1.</translation>
    </message>
    <message>
        <source>Held back for want of a value. The remarks say which.</source>
        <translation>Staan oor by gebrek aan &apos;n waarde. Die opmerkings sê watter.</translation>
    </message>
    <message>
        <source>On the left, the further above the dotted line, the sooner the list reaches those it looks for. On the right, near the dotted line a risk of 70% means that about 70 in 100 leave.</source>
        <translation>Links: hoe verder bo die stippellyn, hoe gouer bereik die lys dié na wie dit soek. Regs: naby die stippellyn beteken &apos;n risiko van 70% dat sowat 70 uit 100 uitval.</translation>
    </message>
    <message>
        <source>Across the usual values of %1, with all else the same, the figure above runs from %2 to %3.</source>
        <translation>Oor die gewone waardes van %1, met al die res dieselfde, wissel die syfer hierbo van %2 tot %3.</translation>
    </message>
    <message>
        <source>The order of the list weighs each of these views, and the committee&apos;s criteria if it set any. Among close cases it can therefore differ from the order of the joined figure.</source>
        <translation>Die volgorde van die lys weeg elkeen van hierdie sienings, en die komitee se kriteria as dit enige gestel het. Onder naby gevalle kan dit dus verskil van die volgorde van die saamgevoegde syfer.</translation>
    </message>
    <message>
        <source>The next in line comes first, but a place that a quota needs goes to the next of its group.</source>
        <translation>Die volgende in die ry kom eerste, maar &apos;n plek wat &apos;n kwota nodig het, gaan na die volgende van sy groep.</translation>
    </message>
    <message>
        <source>Has a note in the export.</source>
        <translation>Het &apos;n nota in die uitvoer.</translation>
    </message>
</context>
<context>
    <name>shortlister::Page</name>
    <message>
        <source>Working it out…</source>
        <translation>Besig om te bereken…</translation>
    </message>
    <message>
        <source>You cancelled this step. Choose “Go on” below, or change something first.</source>
        <translation>U het hierdie stap gekanselleer. Kies “Gaan voort” hieronder, of verander eers iets.</translation>
    </message>
    <message>
        <source>Something must be mended before this step can go on.</source>
        <translation>Iets moet reggemaak word voordat hierdie stap kan voortgaan.</translation>
    </message>
    <message>
        <source>Choose your files in the first step.</source>
        <translation>Kies u lêers in die eerste stap.</translation>
    </message>
</context>
<context>
    <name>shortlister::TableView</name>
    <message>
        <source>Table</source>
        <translation>Tabel</translation>
    </message>
    <message>
        <source>Search in: %1</source>
        <translation>Soek in: %1</translation>
    </message>
    <message>
        <source>Copy the selected rows</source>
        <translation>Kopieer die gekose rye</translation>
    </message>
    <message>
        <source>Copy all rows</source>
        <translation>Kopieer alle rye</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Sorteer volgens hierdie kolom</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Soek</translation>
    </message>
    <message>
        <source>Copy these rows, to paste into a spreadsheet</source>
        <translation>Kopieer hierdie rye, om in &apos;n sigblad te plak</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Besig…</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Rye: %1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Rye: %1 van %2</translation>
    </message>
</context>
<context>
    <name>shortlister::TreeCanvas</name>
    <message>
        <source>The tree</source>
        <translation>Die boom</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>Opening the study</source>
        <translation>Maak die studie oop</translation>
    </message>
    <message>
        <source>Backing up the history</source>
        <translation>Rugsteun die geskiedenis</translation>
    </message>
    <message>
        <source>Adding the outcomes</source>
        <translation>Voeg die uitkomste by</translation>
    </message>
    <message>
        <source>Current students</source>
        <translation>Huidige studente</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>Aansoekers</translation>
    </message>
</context>
</TS>
