<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id_ID" sourcelanguage="en_GB">
<context>
    <name>AcceptDialog</name>
    <message>
        <source>Accept this shortlist</source>
        <translation>Terima daftar pendek ini</translation>
    </message>
    <message>
        <source>The history will keep the files, your choices and the results as they are now. An accepted study can be read and exported, but not changed.</source>
        <translation>Riwayat akan menyimpan berkas, pilihan Anda, dan hasilnya seperti saat ini. Kajian yang sudah diterima dapat dibaca dan diekspor, tetapi tidak dapat diubah.</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Terima</translation>
    </message>
    <message>
        <source>&amp;Name of the study</source>
        <translation>&amp;Nama kajian</translation>
    </message>
    <message>
        <source>Shortlist of %1</source>
        <translation>Daftar pendek %1</translation>
    </message>
    <message>
        <source>P&amp;rotect the history with a passphrase (recommended)</source>
        <translation>&amp;Lindungi riwayat dengan frasa sandi (disarankan)</translation>
    </message>
    <message>
        <source>Give the study a name.</source>
        <translation>Beri nama kajian ini.</translation>
    </message>
    <message>
        <source>%1, revised %2</source>
        <translation>%1, direvisi %2</translation>
    </message>
</context>
<context>
    <name>AnalysisTab</name>
    <message>
        <source>Use in the study</source>
        <translation>Pakai dalam kajian</translation>
    </message>
    <message>
        <source>Save the tables…</source>
        <translation>Simpan tabel…</translation>
    </message>
    <message>
        <source>You cancelled this. Choose “Go on” below to start it again.</source>
        <translation>Anda membatalkannya. Pilih “Lanjutkan” di bawah untuk memulainya lagi.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Sedang menghitung…</translation>
    </message>
    <message>
        <source>Use the selected row in the study</source>
        <translation>Pakai baris terpilih dalam kajian</translation>
    </message>
    <message>
        <source>The study now uses “%1”. It was picked from this table, so its figures are optimistic; the remarks date from before.</source>
        <translation>Kajian kini memakai “%1”. Karena dipilih dari tabel ini, angkanya optimistis; keterangannya berasal dari sebelum itu.</translation>
    </message>
    <message>
        <source>The study now uses “%1”.</source>
        <translation>Kajian kini memakai “%1”.</translation>
    </message>
    <message>
        <source>Save the tables</source>
        <translation>Simpan tabel</translation>
    </message>
    <message>
        <source>Every table as a workbook (*.xlsx);;The table in view (*.csv)</source>
        <translation>Semua tabel sebagai buku kerja (*.xlsx);;Tabel yang tampil (*.csv)</translation>
    </message>
</context>
<context>
    <name>ApplicantCard</name>
    <message>
        <source>What if a value were different?</source>
        <translation>Bagaimana jika nilainya lain?</translation>
    </message>
    <message>
        <source>Each model&apos;s view</source>
        <translation>Penilaian tiap model</translation>
    </message>
    <message>
        <source>PDF file (*.pdf)</source>
        <translation>Berkas PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save these reasons as a page…</source>
        <translation>Simpan alasan ini…</translation>
    </message>
    <message>
        <source>Save a page for an appeal or a meeting</source>
        <translation>Simpan halaman untuk banding atau pertemuan</translation>
    </message>
    <message>
        <source>reasons-%1</source>
        <translation>alasan-%1</translation>
    </message>
    <message>
        <source>Save a page for an appeal…</source>
        <translation>Simpan halaman banding…</translation>
    </message>
</context>
<context>
    <name>ApplicantPanel</name>
    <message>
        <source>Choose someone in the list to see what decided for them.</source>
        <translation>Pilih seseorang dalam daftar untuk melihat dasar keputusannya.</translation>
    </message>
    <message>
        <source>Undo the override</source>
        <translation>Batalkan diskresi</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Diskresi…</translation>
    </message>
    <message>
        <source>Undo the decline</source>
        <translation>Batalkan penolakan</translation>
    </message>
    <message>
        <source>Offer declined</source>
        <translation>Tawaran ditolak</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Diskresi</translation>
    </message>
    <message>
        <source>Give a place</source>
        <translation>Beri jatah</translation>
    </message>
    <message>
        <source>Withhold the place</source>
        <translation>Jangan beri jatah</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Diputuskan oleh</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Alasan</translation>
    </message>
    <message>
        <source>Both appear in the shortlist and the committee pack.</source>
        <translation>Keduanya tercantum dalam daftar pendek dan laporan komite.</translation>
    </message>
    <message>
        <source>Help declined</source>
        <translation>Bantuan ditolak</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Tandai</translation>
    </message>
    <message>
        <source>Do not flag</source>
        <translation>Jangan tandai</translation>
    </message>
    <message>
        <source>%1 is taken, whatever the list and the eligibility rules say. That counts towards the total, the budget and the quotas, so someone else may drop out.</source>
        <translation>%1 diambil, apa pun kata daftar dan aturan kelayakan. Ini dihitung dalam jumlah, anggaran, dan kuota, jadi orang lain bisa tergeser.</translation>
    </message>
    <message>
        <source>%1 is not taken, and the next in line moves up.</source>
        <translation>%1 tidak diambil, dan urutan berikutnya naik.</translation>
    </message>
</context>
<context>
    <name>AssumptionsPage</name>
    <message>
        <source>Assumptions</source>
        <translation>Asumsi</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Ikhtisar</translation>
    </message>
    <message>
        <source>Each check in detail</source>
        <translation>Rincian tiap uji</translation>
    </message>
    <message>
        <source>Final choice of models</source>
        <translation>Pilihan akhir model</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>Tampilkan rincian</translation>
    </message>
    <message>
        <source>The check to show</source>
        <translation>Uji yang ditampilkan</translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation>Ubah batas</translation>
    </message>
    <message>
        <source>Durbin-Watson, at least</source>
        <translation>Durbin-Watson, minimal</translation>
    </message>
    <message>
        <source>Durbin-Watson, at most</source>
        <translation>Durbin-Watson, maksimal</translation>
    </message>
    <message>
        <source>Variance inflation (VIF), below</source>
        <translation>Inflasi varians (VIF), di bawah</translation>
    </message>
    <message>
        <source>Box-Tidwell p-value, at least</source>
        <translation>Nilai p Box-Tidwell, minimal</translation>
    </message>
    <message>
        <source>A model whose assumptions are not all met can still predict well. The next step tests each one, and gives little weight to those that do badly.</source>
        <translation>Model yang asumsinya tidak semua terpenuhi tetap dapat memprediksi dengan baik. Langkah berikutnya menguji tiap model dan memberi bobot kecil pada yang buruk.</translation>
    </message>
    <message>
        <source>Nothing violated</source>
        <translation>Tidak ada yang dilanggar</translation>
    </message>
    <message>
        <source>Violated: %1</source>
        <translation>Dilanggar: %1</translation>
    </message>
    <message>
        <source>Your data passes every check. Only you can confirm that its values were recorded rightly.</source>
        <translation>Data Anda lolos semua uji. Hanya Anda yang dapat memastikan bahwa nilainya dicatat dengan benar.</translation>
    </message>
    <message>
        <source>Your data meets every assumption of your models.</source>
        <translation>Data Anda memenuhi semua asumsi model Anda.</translation>
    </message>
    <message>
        <source>What is assumed: %1
What was found: %2</source>
        <translation>Yang diasumsikan: %1
Yang ditemukan: %2</translation>
    </message>
    <message>
        <source>Assumptions by model</source>
        <translation>Asumsi per model</translation>
    </message>
    <message>
        <source>It is about 2 when the model&apos;s errors for neighbouring students have nothing to do with each other.</source>
        <translation>Nilainya sekitar 2 bila galat model untuk mahasiswa yang berurutan tidak saling berkaitan.</translation>
    </message>
    <message>
        <source>It is 1 for a predictor that repeats no other, and grows as they overlap.</source>
        <translation>Nilainya 1 untuk prediktor yang tidak mengulang prediktor lain, dan membesar bila mereka tumpang tindih.</translation>
    </message>
    <message>
        <source>A smaller p-value means that a number&apos;s effect bends, where the logistic regression assumes a straight line.</source>
        <translation>Nilai p yang lebih kecil berarti pengaruh suatu angka melengkung, padahal regresi logistik menganggapnya garis lurus.</translation>
    </message>
    <message>
        <source>Your data does not meet %1 of the %2 assumptions. That is common, and you can go on: the next step tests each model, and gives a poor one little say.</source>
        <translation>Data Anda tidak memenuhi %1 dari %2 asumsi. Itu lazim, dan Anda dapat melanjutkan: langkah berikutnya menguji tiap model, dan memberi bobot kecil pada yang buruk.</translation>
    </message>
</context>
<context>
    <name>BudgetCard</name>
    <message>
        <source>Budget and waiting list</source>
        <translation>Anggaran dan daftar tunggu</translation>
    </message>
    <message>
        <source>With a budget, the list is funded from the top for as far as the money goes, and within the places if you set any.</source>
        <translation>Dengan anggaran, daftar didanai dari atas sejauh dananya cukup, dan sebatas jumlah jatah jika Anda menetapkannya.</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>Tanpa anggaran</translation>
    </message>
    <message>
        <source>Found automatically</source>
        <translation>Dicari otomatis</translation>
    </message>
    <message>
        <source>A fifth of those selected</source>
        <translation>Seperlima yang terpilih</translation>
    </message>
    <message>
        <source>Column of costs</source>
        <translation>Kolom biaya</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Anggaran</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>Daftar tunggu</translation>
    </message>
    <message>
        <source>Marks to compare with</source>
        <translation>Nilai pembanding</translation>
    </message>
</context>
<context>
    <name>Care</name>
    <message>
        <source>Unlock the history</source>
        <translation>Buka kunci riwayat</translation>
    </message>
    <message>
        <source>It stays unlocked until you close Shortlister. The log will name you for what you do in it.</source>
        <translation>Riwayat tetap terbuka sampai Anda menutup Shortlister. Log mencatat nama Anda untuk tiap tindakan di dalamnya.</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>&amp;Buka kunci</translation>
    </message>
    <message>
        <source>Set a new passphrase</source>
        <translation>Tetapkan frasa sandi baru</translation>
    </message>
    <message>
        <source>Everything in the history is encrypted with it. Earlier backups stay as they were.</source>
        <translation>Seluruh isi riwayat dienkripsi dengannya. Cadangan sebelumnya tidak berubah.</translation>
    </message>
    <message>
        <source>&amp;Set passphrase</source>
        <translation>&amp;Tetapkan frasa sandi</translation>
    </message>
    <message>
        <source>Retention period</source>
        <translation>Masa simpan</translation>
    </message>
    <message>
        <source>Older studies are marked as due for deletion. Nothing is deleted until you do so yourself.</source>
        <translation>Kajian yang lebih lama ditandai sudah waktunya dihapus. Tidak ada yang dihapus sebelum Anda sendiri melakukannya.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Tanpa batas</translation>
    </message>
    <message>
        <source>&amp;Years to keep a study</source>
        <translation>&amp;Lama simpan kajian (tahun)</translation>
    </message>
    <message>
        <source>Delete a study</source>
        <translation>Hapus kajian</translation>
    </message>
    <message>
        <source>“%1” will be taken out of the history, with its files, results and outcomes. This cannot be undone.</source>
        <translation>“%1” akan dikeluarkan dari riwayat, beserta berkas, hasil hitungan, dan hasil studinya. Ini tidak dapat dibatalkan.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>&amp;Hapus permanen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Pulihkan cadangan</translation>
    </message>
    <message>
        <source>%1 will be checked and take the history&apos;s place. The present file is kept beside it, under another name.</source>
        <translation>%1 akan diperiksa lalu menggantikan riwayat. Berkas yang sekarang disimpan di sampingnya dengan nama lain.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Pulihkan</translation>
    </message>
    <message>
        <source>Continue where you left off?</source>
        <translation>Lanjutkan pekerjaan terakhir?</translation>
    </message>
    <message>
        <source>%1 was kept, with its files and your choices. It stays under History until you continue or discard it.</source>
        <translation>%1 tersimpan, beserta berkas dan pilihan Anda. Pekerjaan itu tetap ada di Riwayat sampai Anda melanjutkan atau membuangnya.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Lanjutkan</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nanti saja</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Berkas: %1</translation>
    </message>
    <message>
        <source>The files and choices of that unfinished work will be taken out of the history.</source>
        <translation>Berkas dan pilihan pekerjaan yang belum selesai itu akan dikeluarkan dari riwayat.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Buang saja</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>CategoriesPanel</name>
    <message>
        <source>Categories</source>
        <translation>Kategori</translation>
    </message>
    <message>
        <source>The category to merge it into</source>
        <translation>Kategori tujuan penggabungan</translation>
    </message>
    <message>
        <source>Merge the selected one into</source>
        <translation>Gabungkan yang terpilih ke</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Naikkan</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Turunkan</translation>
    </message>
    <message>
        <source>Category, lowest first</source>
        <translation>Kategori, dari terendah</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategori</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>“%1” may be a misspelling of “%2”.</source>
        <translation>“%1” mungkin salah ketik dari “%2”.</translation>
    </message>
    <message>
        <source>Merge them</source>
        <translation>Gabungkan</translation>
    </message>
    <message>
        <source>Merged by you: %1</source>
        <translation>Anda gabungkan: %1</translation>
    </message>
    <message>
        <source>Undo the merges</source>
        <translation>Batalkan penggabungan</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Save this chart as a picture</source>
        <translation>Simpan grafik ini sebagai gambar</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Simpan grafik</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>grafik</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Gambar (*.png)</translation>
    </message>
</context>
<context>
    <name>ChoiceCard</name>
    <message>
        <source>“%1” is not a number. Type it like %2.</source>
        <translation>“%1” bukan angka. Ketik seperti %2.</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Pilih kolom</translation>
    </message>
    <message>
        <source>Choose a column first.</source>
        <translation>Pilih dulu kolomnya.</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>Settings for %1</source>
        <translation>Pengaturan %1</translation>
    </message>
    <message>
        <source>“%1” cannot be used for “%2”, so nothing was changed.</source>
        <translation>“%1” tidak dapat dipakai untuk “%2”, jadi tidak ada yang diubah.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Jenis</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Angka</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategori</translation>
    </message>
    <message>
        <source>Ordered category</source>
        <translation>Kategori berurutan</translation>
    </message>
    <message>
        <source>Sensitive: audited for fairness, and off unless you tick it</source>
        <translation>Sensitif: diaudit keadilannya, tidak dipakai kecuali dicentang</translation>
    </message>
    <message>
        <source>Better values</source>
        <translation>Nilai yang lebih baik</translation>
    </message>
    <message>
        <source>Let the past students decide</source>
        <translation>Ikuti data mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>Makin tinggi makin baik</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Makin rendah makin baik</translation>
    </message>
    <message>
        <source>Also means unknown</source>
        <translation>Juga berarti tak diketahui</translation>
    </message>
    <message>
        <source>Such as: -99; not asked</source>
        <translation>Misalnya: -99; tidak ditanya</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Tanpa batas</translation>
    </message>
    <message>
        <source>Group, starting at</source>
        <translation>Kelompokkan, mulai</translation>
    </message>
    <message>
        <source>Where the intervals start</source>
        <translation>Awal tiap interval</translation>
    </message>
    <message>
        <source>Allowed range</source>
        <translation>Rentang yang sah</translation>
    </message>
    <message>
        <source>Least allowed</source>
        <translation>Terendah yang sah</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hingga</translation>
    </message>
    <message>
        <source>Most allowed</source>
        <translation>Tertinggi yang sah</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Interval</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Kalikan dengan</translation>
    </message>
    <message>
        <source>Factor for the past students</source>
        <translation>Faktor untuk mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Factor for the applicants</source>
        <translation>Faktor untuk pelamar</translation>
    </message>
    <message>
        <source>The applicants really differ this much from the past</source>
        <translation>Pelamar memang sebeda ini dari yang terdahulu</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Terdahulu</translation>
    </message>
    <message>
        <source>In doubt, 1,250 is</source>
        <translation>Jika ragu, 1,250 adalah</translation>
    </message>
    <message>
        <source>Asked about</source>
        <translation>Tanyakan dulu</translation>
    </message>
    <message>
        <source>1250 (decimal point)</source>
        <translation>1250 (titik desimal)</translation>
    </message>
    <message>
        <source>1¼ (decimal comma)</source>
        <translation>1¼ (koma desimal)</translation>
    </message>
    <message>
        <source>In doubt, 01/02 is</source>
        <translation>Jika ragu, 01/02 adalah</translation>
    </message>
    <message>
        <source>1 February</source>
        <translation>1 Februari</translation>
    </message>
    <message>
        <source>2 January</source>
        <translation>2 Januari</translation>
    </message>
    <message>
        <source>Equal steps, or such as: 50; 60; 70</source>
        <translation>Jarak sama, atau misalnya: 50; 60; 70</translation>
    </message>
</context>
<context>
    <name>Compared</name>
    <message>
        <source>Compare two studies</source>
        <translation>Bandingkan dua kajian</translation>
    </message>
    <message>
        <source>See who moved from the first list to the second, and which settings differ.</source>
        <translation>Lihat siapa yang bergeser dari daftar pertama ke daftar kedua, dan pengaturan mana yang berbeda.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Bandingkan</translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation>&amp;Pertama</translation>
    </message>
    <message>
        <source>&amp;Second</source>
        <translation>&amp;Kedua</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>Dari “%1” ke “%2”</translation>
    </message>
    <message>
        <source>Who moved</source>
        <translation>Yang bergeser</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Yang berbeda</translation>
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
        <translation>Yang paling mungkin lulus bisa jadi paling tidak membutuhkan dana. Tambahkan kebutuhan, wawancara, atau hal lain yang ditimbang komite di samping peluang berhasil.</translation>
    </message>
    <message>
        <source>How much the criterion counts beside the others. Twice the weight counts twice.</source>
        <translation>Seberapa besar kriteria ini dihitung di samping yang lain. Bobot dua kali lipat dihitung dua kali.</translation>
    </message>
    <message>
        <source>A difference up to this is too small to matter. It is in the column&apos;s own units.</source>
        <translation>Selisih sampai sebesar ini terlalu kecil untuk berarti. Satuannya sama dengan satuan kolom.</translation>
    </message>
    <message>
        <source>A difference of this size counts in full, and a smaller one in proportion. If you leave it empty, it follows from how widely the values are spread.</source>
        <translation>Selisih sebesar ini dihitung penuh, yang lebih kecil dihitung sebanding. Jika dikosongkan, besarnya mengikuti sebaran nilai.</translation>
    </message>
    <message>
        <source>Whoever trails another by this much here never counts as their equal or better, however well they do on the other criteria.</source>
        <translation>Siapa pun yang tertinggal sejauh ini tidak pernah dianggap setara atau lebih baik, sebagus apa pun pada kriteria lain.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Bobot</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Clear lead</source>
        <translation>Unggul</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>Veto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 dulu</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatis</translation>
    </message>
    <message>
        <source>Two chances differ by 100 points at most.</source>
        <translation>Selisih dua peluang paling besar 100 poin.</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Tertinggi dulu</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Terendah dulu</translation>
    </message>
    <message>
        <source>The criterion&apos;s column</source>
        <translation>Kolom kriteria</translation>
    </message>
    <message>
        <source>Who comes first</source>
        <translation>Siapa yang didahulukan</translation>
    </message>
    <message>
        <source>Add anything that advisers weigh beside the risk of leaving.</source>
        <translation>Tambahkan apa pun yang ditimbang pembimbing selain risiko putus studi.</translation>
    </message>
</context>
<context>
    <name>DeriveDialog</name>
    <message>
        <source>Derive a column</source>
        <translation>Buat kolom turunan</translation>
    </message>
    <message>
        <source>Add the column</source>
        <translation>Tambahkan kolom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Such as: Income per person</source>
        <translation>Misalnya: Penghasilan per orang</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Perhitungan</translation>
    </message>
    <message>
        <source>Ratio: the first ÷ the second</source>
        <translation>Rasio: pertama ÷ kedua</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Jumlah</translation>
    </message>
    <message>
        <source>Mean of the values that are there</source>
        <translation>Rata-rata nilai yang ada</translation>
    </message>
    <message>
        <source>Difference: the first − the second</source>
        <translation>Selisih: pertama − kedua</translation>
    </message>
    <message>
        <source>Year of a date</source>
        <translation>Tahun dari tanggal</translation>
    </message>
    <message>
        <source>Age: from a date of birth and a date of entry</source>
        <translation>Usia: dari tanggal lahir dan tanggal masuk</translation>
    </message>
    <message>
        <source>Another column</source>
        <translation>Kolom lain</translation>
    </message>
    <message>
        <source>Born on</source>
        <translation>Tanggal lahir</translation>
    </message>
    <message>
        <source>Age counted on</source>
        <translation>Usia dihitung pada</translation>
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
        <translation>Buang pilihan saya</translation>
    </message>
    <message>
        <source>Your choices in this study have not been saved. You can keep them in a small file, called a recipe.</source>
        <translation>Pilihan Anda dalam kajian ini belum disimpan. Anda dapat menyimpannya dalam berkas kecil yang disebut resep.</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>Simpan resep…</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.xlsm *.xls *.ods *.csv *.tsv *.txt *.arff);;All files (*)</source>
        <translation>Tabel (*.xlsx *.xlsm *.xls *.ods *.csv *.tsv *.txt *.arff);;Semua berkas (*)</translation>
    </message>
</context>
<context>
    <name>EntryList</name>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Excel workbook (*.xlsx);;CSV file (*.csv)</source>
        <translation>Buku kerja Excel (*.xlsx);;Berkas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export the whole list</source>
        <translation>Ekspor seluruh daftar</translation>
    </message>
    <message>
        <source>shortlist</source>
        <translation>daftar-pendek</translation>
    </message>
    <message>
        <source>Only the people who are taken</source>
        <translation>Hanya orang yang diambil</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>terpilih</translation>
    </message>
    <message>
        <source>Committee pack</source>
        <translation>Laporan komite</translation>
    </message>
    <message>
        <source>committee-pack</source>
        <translation>laporan-komite</translation>
    </message>
    <message>
        <source>PDF file (*.pdf)</source>
        <translation>Berkas PDF (*.pdf)</translation>
    </message>
    <message>
        <source>List as CSV with decimal commas</source>
        <translation>Daftar sebagai CSV berkoma desimal</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>Berkas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Summary of the figures</source>
        <translation>Ringkasan angka</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>ringkasan</translation>
    </message>
    <message>
        <source>JSON file (*.json)</source>
        <translation>Berkas JSON (*.json)</translation>
    </message>
    <message>
        <source>&amp;Export the list…</source>
        <translation>&amp;Ekspor daftar…</translation>
    </message>
    <message>
        <source>&amp;Other exports</source>
        <translation>Eksp&amp;or lain</translation>
    </message>
    <message>
        <source>Recipe of your choices</source>
        <translation>Resep pilihan Anda</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>&amp;Ekspor</translation>
    </message>
</context>
<context>
    <name>FairnessPanel</name>
    <message>
        <source>Include in the exports</source>
        <translation>Sertakan dalam ekspor</translation>
    </message>
    <message>
        <source>The groups in this list</source>
        <translation>Kelompok dalam daftar ini</translation>
    </message>
    <message>
        <source>The groups among past students</source>
        <translation>Kelompok pada mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Pilih kolom</translation>
    </message>
    <message>
        <source>Sensitive columns and ages are always included.</source>
        <translation>Kolom sensitif dan usia selalu disertakan.</translation>
    </message>
    <message>
        <source>Compare groups by</source>
        <translation>Bandingkan menurut</translation>
    </message>
</context>
<context>
    <name>FileCard</name>
    <message>
        <source>File</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Lembar</translation>
    </message>
    <message>
        <source>The file as it was read</source>
        <translation>Berkas sebagaimana terbaca</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ganti…</translation>
    </message>
    <message>
        <source>One row for each former student, with a column that says what became of them. You may give a file for each year.</source>
        <translation>Satu baris untuk tiap mahasiswa terdahulu, dengan kolom yang memuat hasil studinya. Boleh satu berkas per tahun.</translation>
    </message>
    <message>
        <source>or drop it here: Excel, OpenDocument, CSV or ARFF</source>
        <translation>atau seret ke sini: Excel, OpenDocument, CSV, atau ARFF</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Pilih berkas…</translation>
    </message>
    <message>
        <source>The row that holds the column names</source>
        <translation>Baris yang memuat nama kolom</translation>
    </message>
    <message>
        <source>Header: row </source>
        <translation>Judul: baris </translation>
    </message>
    <message>
        <source>Header: found</source>
        <translation>Judul: otomatis</translation>
    </message>
    <message>
        <source>The sheet that is read</source>
        <translation>Lembar yang dibaca</translation>
    </message>
    <message>
        <source>Add the file of another year</source>
        <translation>Tambahkan berkas tahun lain</translation>
    </message>
    <message>
        <source>Remove this file from the study</source>
        <translation>Keluarkan berkas ini dari kajian</translation>
    </message>
    <message>
        <source>Choose the past students</source>
        <translation>Pilih mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>New applicants</source>
        <translation>Pelamar baru</translation>
    </message>
    <message>
        <source>%1 (file %2 of %3)</source>
        <translation>%1 (berkas %2 dari %3)</translation>
    </message>
    <message>
        <source>Choose a sheet</source>
        <translation>Pilih lembar</translation>
    </message>
    <message>
        <source>One row for each person to rank, with the same columns as the past students but no outcome.</source>
        <translation>Satu baris untuk tiap orang yang diperingkat, dengan kolom yang sama seperti mahasiswa terdahulu, tanpa hasil studi.</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Files</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Swap the files</source>
        <translation>Tukar berkas</translation>
    </message>
    <message>
        <source>Match columns…</source>
        <translation>Cocokkan kolom…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Coba contoh</translation>
    </message>
    <message>
        <source>Use a saved recipe…</source>
        <translation>Pakai resep…</translation>
    </message>
    <message>
        <source>Award bursaries</source>
        <translation>Berikan beasiswa</translation>
    </message>
    <message>
        <source>Find students at risk</source>
        <translation>Cari mahasiswa berisiko</translation>
    </message>
    <message>
        <source>Purpose:</source>
        <translation>Tujuan:</translation>
    </message>
    <message>
        <source>Choose a file of past students to learn from, and a file of applicants to rank.</source>
        <translation>Pilih berkas mahasiswa terdahulu untuk dipelajari, dan berkas pelamar untuk diperingkat.</translation>
    </message>
    <message>
        <source>The files are read, but something needs your answer.</source>
        <translation>Berkas sudah dibaca, tetapi ada yang perlu Anda jawab.</translation>
    </message>
    <message>
        <source>The past students are read (%1). Choose the applicants now, or go on without them.</source>
        <translation>Mahasiswa terdahulu sudah dibaca (%1). Pilih pelamar sekarang, atau lanjutkan tanpa mereka.</translation>
    </message>
    <message>
        <source>Both files are read and fit together (past students: %1, applicants: %2).</source>
        <translation>Kedua berkas sudah dibaca dan cocok (mahasiswa terdahulu: %1, pelamar: %2).</translation>
    </message>
    <message>
        <source>Choose a file of past students to learn from, and a file of current students.</source>
        <translation>Pilih berkas mahasiswa terdahulu untuk dipelajari, dan berkas mahasiswa aktif.</translation>
    </message>
    <message>
        <source>The past students are read (%1). Choose the current students now, or go on without them.</source>
        <translation>Mahasiswa terdahulu sudah dibaca (%1). Pilih mahasiswa aktif sekarang, atau lanjutkan tanpa mereka.</translation>
    </message>
    <message>
        <source>Both files are read and fit together (past students: %1, current students: %2).</source>
        <translation>Kedua berkas sudah dibaca dan cocok (mahasiswa terdahulu: %1, mahasiswa aktif: %2).</translation>
    </message>
    <message>
        <source>A file cannot be read. The reason stands under its name; replace it or remove it.</source>
        <translation>Ada berkas yang tidak dapat dibaca. Sebabnya tertera di bawah namanya; ganti atau singkirkan berkas itu.</translation>
    </message>
</context>
<context>
    <name>FindingView</name>
    <message>
        <source>Correct or confirm a value…</source>
        <translation>Koreksi atau konfirmasi nilai…</translation>
    </message>
    <message>
        <source>I have looked over the values in my files</source>
        <translation>Saya sudah memeriksa nilai dalam berkas saya</translation>
    </message>
    <message>
        <source>What is assumed: %1</source>
        <translation>Yang diasumsikan: %1</translation>
    </message>
    <message>
        <source>%1 (in part)</source>
        <translation>%1 (sebagian)</translation>
    </message>
    <message>
        <source>You have: %1</source>
        <translation>Anda punya: %1</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>Batas: %1</translation>
    </message>
    <message>
        <source>The check&apos;s figures</source>
        <translation>Angka uji ini</translation>
    </message>
</context>
<context>
    <name>FollowUpView</name>
    <message>
        <source>Predicted against actual</source>
        <translation>Prediksi dan kenyataan</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Yang ditampilkan</translation>
    </message>
    <message>
        <source>No outcome is known yet. Once students have finished or left, choose “Add outcomes” and a file with their IDs and what became of them. The rest can follow later.</source>
        <translation>Belum ada hasil studi yang diketahui. Setelah mahasiswa lulus atau putus studi, pilih “Tambah hasil studi” dan berkas berisi ID serta hasil studi mereka. Sisanya dapat menyusul.</translation>
    </message>
    <message>
        <source>Predicted and actual success</source>
        <translation>Keberhasilan yang diprediksi dan yang nyata</translation>
    </message>
    <message>
        <source>Share who succeed</source>
        <translation>Porsi yang berhasil</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prediksi</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Nyata</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>GapsPage</name>
    <message>
        <source>Gaps and models</source>
        <translation>Isian dan model</translation>
    </message>
    <message>
        <source>Past students with a gap</source>
        <translation>Mahasiswa terdahulu dengan sel kosong</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Sel kosong</translation>
    </message>
    <message>
        <source>An empty or unusable cell in a column that the models use. Only past students can be left out: every applicant is ranked, with a note where a value was filled in.</source>
        <translation>Sel yang kosong atau tak terpakai dalam kolom yang digunakan model. Hanya mahasiswa terdahulu yang dapat dikeluarkan: semua pelamar diperingkat, dengan catatan jika ada nilai yang diisikan.</translation>
    </message>
    <message>
        <source>Fill the gaps with a typical value (recommended)</source>
        <translation>Isi dengan nilai lazim (disarankan)</translation>
    </message>
    <message>
        <source>Leave those students out of training</source>
        <translation>Keluarkan mereka dari pelatihan</translation>
    </message>
    <message>
        <source>What fills the selected column&apos;s gaps</source>
        <translation>Pengisi sel kosong pada kolom terpilih</translation>
    </message>
    <message>
        <source>Typical value</source>
        <translation>Nilai lazim</translation>
    </message>
    <message>
        <source>The mean is the average, the median the middle value, and the mode the commonest. “By skew” takes the mean, unless a few extreme values pull on it, as with incomes; then it takes the median. A category always takes its mode.</source>
        <translation>Rata-rata adalah jumlah dibagi banyaknya, median adalah nilai tengah, dan modus adalah yang paling sering. “Sesuai sebaran” memakai rata-rata, kecuali jika beberapa nilai ekstrem menariknya, seperti pada penghasilan; maka dipakai median. Kategori selalu memakai modus.</translation>
    </message>
    <message>
        <source>Tell the models which values were missing</source>
        <translation>Beri tahu model nilai mana yang kosong</translation>
    </message>
    <message>
        <source>Models that learn from your past students</source>
        <translation>Model yang belajar dari mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>By skew</source>
        <translation>Sesuai sebaran</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Rata-rata</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Counting the gaps…</source>
        <translation>Menghitung sel kosong…</translation>
    </message>
    <message>
        <source>Your files have no gaps in the columns that the models use.</source>
        <translation>Berkas Anda tidak memiliki sel kosong pada kolom yang digunakan model.</translation>
    </message>
    <message>
        <source>Gaps were found for %1 of your %2 past students. They will be filled in, so nobody is left out.</source>
        <translation>Ada sel kosong pada %1 dari %2 mahasiswa terdahulu. Sel itu akan diisi, jadi tidak ada yang dikeluarkan.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Terdahulu</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Baru</translation>
    </message>
    <message>
        <source>Filled with</source>
        <translation>Diisi dengan</translation>
    </message>
    <message>
        <source>The columns with the most gaps</source>
        <translation>Kolom dengan sel kosong terbanyak</translation>
    </message>
    <message>
        <source>Gaps by column</source>
        <translation>Sel kosong per kolom</translation>
    </message>
    <message>
        <source>Share with a gap</source>
        <translation>Porsi yang kosong</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Berkas baru</translation>
    </message>
    <message>
        <source>Fill “%1” with</source>
        <translation>Isi “%1” dengan</translation>
    </message>
    <message>
        <source>There are none, so this choice changes nothing.</source>
        <translation>Tidak ada, jadi pilihan ini tidak mengubah apa pun.</translation>
    </message>
    <message>
        <source>How each column is filled</source>
        <translation>Cara tiap kolom diisi</translation>
    </message>
    <message>
        <source>More models</source>
        <translation>Model lainnya</translation>
    </message>
    <message>
        <source>Only the new file has gaps. These are filled in, and noted on the list.</source>
        <translation>Hanya berkas baru yang memiliki sel kosong. Sel itu diisi dan dicatat dalam daftar.</translation>
    </message>
    <message>
        <source>Because of gaps, %1 of your %2 past students will be left out of training. Everyone in the new file is still ranked.</source>
        <translation>Karena sel kosong, %1 dari %2 mahasiswa terdahulu dikeluarkan dari pelatihan. Semua orang dalam berkas baru tetap diperingkat.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Accuracy</source>
        <translation>Akurasi</translation>
    </message>
    <message>
        <source>The share of students whose outcome was predicted rightly. Compare it with the share that you would get right by predicting the same for everyone.</source>
        <translation>Porsi mahasiswa yang hasil studinya diprediksi dengan tepat. Bandingkan dengan porsi yang tepat jika semua orang diberi prediksi yang sama.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Take one student who succeeded and one who did not. The AUC is how often the first is given the higher chance: 0.5 is a coin toss, and 1 is perfect.</source>
        <translation>Ambil satu mahasiswa yang berhasil dan satu yang tidak. AUC adalah seberapa sering yang pertama diberi peluang lebih tinggi: 0,5 sama dengan lempar koin, dan 1 sempurna.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrasi</translation>
    </message>
    <message>
        <source>Whether chances can be taken at face value: of the students who were given 70%, about 70 in 100 should succeed.</source>
        <translation>Apakah peluang dapat dipercaya apa adanya: dari mahasiswa yang diberi 70%, sekitar 70 dari 100 seharusnya berhasil.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>How many of 100 past students like this one succeeded, as far as the models can tell. It is no verdict on the person.</source>
        <translation>Berapa dari 100 mahasiswa terdahulu yang serupa berhasil, sejauh yang diketahui model. Ini bukan vonis atas orangnya.</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ansambel</translation>
    </message>
    <message>
        <source>The models&apos; views joined into one. It is usually steadier than any one of them, and the list is made from it.</source>
        <translation>Gabungan penilaian semua model. Biasanya lebih stabil daripada model mana pun, dan daftar disusun darinya.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Lipatan</translation>
    </message>
    <message>
        <source>The past students are dealt into equal groups, called folds. Each fold in turn is predicted by models that learned from the others.</source>
        <translation>Mahasiswa terdahulu dibagi ke dalam kelompok sama besar yang disebut lipatan. Tiap lipatan bergiliran diprediksi oleh model yang belajar dari lipatan lain.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Disisihkan</translation>
    </message>
    <message>
        <source>Hidden from the models while they learned, so that predicting these students is as hard as predicting new applicants.</source>
        <translation>Disembunyikan dari model selama belajar, sehingga memprediksi mereka sama sulitnya dengan memprediksi pelamar baru.</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Kisaran wajar</translation>
    </message>
    <message>
        <source>With other students the figure would differ a little. A range made this way holds the true figure about 95 times in 100.</source>
        <translation>Dengan mahasiswa lain angkanya akan sedikit berbeda. Kisaran seperti ini memuat angka sebenarnya sekitar 95 dari 100 kali.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>A step of the ranking, with 1 at the top. Students share a level when the evidence does not clearly put one ahead of another.</source>
        <translation>Jenjang dalam peringkat, dengan 1 paling atas. Mahasiswa berada di tingkat yang sama jika bukti tidak jelas mengunggulkan salah satunya.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Benih acak</translation>
    </message>
    <message>
        <source>The number that all random draws start from. The same files, choices and seed always give the same list.</source>
        <translation>Angka awal semua pengacakan. Berkas, pilihan, dan benih yang sama selalu menghasilkan daftar yang sama.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Bobot</translation>
    </message>
    <message>
        <source>How much say a model has in the ensemble. A good model can get little weight when others already say the same.</source>
        <translation>Seberapa besar pengaruh suatu model dalam ansambel. Model yang baik bisa berbobot kecil jika model lain sudah menyatakan hal yang sama.</translation>
    </message>
    <message>
        <source>What “%1” means</source>
        <translation>Arti “%1”</translation>
    </message>
    <message>
        <source>What the words mean:</source>
        <translation>Arti istilah:</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Resep</translation>
    </message>
    <message>
        <source>A small file of all your choices. Save one from the File menu, and use it again with next year&apos;s files.</source>
        <translation>Berkas kecil berisi semua pilihan Anda. Simpan dari menu Berkas, dan pakai lagi dengan berkas tahun depan.</translation>
    </message>
    <message>
        <source>Cook&apos;s distance</source>
        <translation>Jarak Cook</translation>
    </message>
    <message>
        <source>How much the model would change if this one student were left out. Above 1 is a lot.</source>
        <translation>Seberapa banyak model berubah bila satu mahasiswa ini tidak dipakai. Di atas 1 berarti banyak.</translation>
    </message>
    <message>
        <source>Outlier score</source>
        <translation>Skor pencilan</translation>
    </message>
    <message>
        <source>How far a student lies from the others with the same outcome. A usual student scores about 0, and the higher the score, the more unusual.</source>
        <translation>Seberapa jauh seorang mahasiswa dari yang lain dengan hasil studi yang sama. Mahasiswa biasa berskor sekitar 0; makin tinggi skornya, makin tidak lazim.</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Guide</source>
        <translation>Panduan</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>It holds no names, IDs or values, so it is safe to send with a report. It is the file %1.</source>
        <translation>Log tidak memuat nama, ID, atau nilai, jadi aman dikirim bersama laporan. Berkasnya adalah %1.</translation>
    </message>
    <message>
        <source>About Shortlister</source>
        <translation>Tentang Shortlister</translation>
    </message>
    <message>
        <source>Learns from your past students, and ranks new ones by their chance of success. It recommends; people decide. Nothing leaves this computer.

Free software under the GNU General Public License, version 3, with no warranty. Made with Qt.</source>
        <translation>Belajar dari mahasiswa terdahulu, lalu memeringkat yang baru menurut peluang berhasilnya. Program memberi rekomendasi; manusia yang memutuskan. Tidak ada data yang keluar dari komputer ini.

Perangkat lunak bebas di bawah GNU General Public License versi 3, tanpa jaminan. Dibuat dengan Qt.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>B&amp;antuan</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Panduan (bahasa Inggris)</translation>
    </message>
    <message>
        <source>Open the &amp;log</source>
        <translation>Buka &amp;log</translation>
    </message>
    <message>
        <source>&amp;About Shortlister</source>
        <translation>&amp;Tentang Shortlister</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>Measures</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>How well the study&apos;s models did on past students whom they had not seen, and how sure those figures are.</source>
        <translation>Seberapa baik model kajian ini pada mahasiswa terdahulu yang belum dilihatnya, dan seberapa pasti angka itu.</translation>
    </message>
    <message>
        <source>Models compared</source>
        <translation>Banding model</translation>
    </message>
    <message>
        <source>Each model&apos;s accuracy beside the time and the memory that it takes.</source>
        <translation>Akurasi tiap model di samping waktu dan memori yang dibutuhkannya.</translation>
    </message>
    <message>
        <source>Compare the models</source>
        <translation>Bandingkan model</translation>
    </message>
    <message>
        <source>Include those that the study does not use</source>
        <translation>Sertakan yang tidak dipakai kajian</translation>
    </message>
    <message>
        <source>Hold-out runs</source>
        <translation>Putaran uji sisih</translation>
    </message>
    <message>
        <source>Tests the ensemble on many random splits, by the three criteria of Steynberg, Lötter and van Vuuren (2017).</source>
        <translation>Menguji ansambel pada banyak pembagian acak, dengan tiga kriteria Steynberg, Lötter, dan van Vuuren (2017).</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Putaran</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Seleksi</translation>
    </message>
    <message>
        <source>Which predictors a method of selection keeps, and how the score grows with their number.</source>
        <translation>Prediktor mana yang dipertahankan suatu metode seleksi, dan bagaimana skor naik seiring jumlahnya.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Selection and balance</source>
        <translation>Seleksi dan imbangan</translation>
    </message>
    <message>
        <source>Tries every way to select predictors with every way to even out successes and failures.</source>
        <translation>Mencoba tiap cara memilih prediktor dengan tiap cara menyeimbangkan yang berhasil dan yang gagal.</translation>
    </message>
    <message>
        <source>Try all 24</source>
        <translation>Coba semua (24)</translation>
    </message>
    <message>
        <source>Filling gaps</source>
        <translation>Pengisian sel</translation>
    </message>
    <message>
        <source>Shows whether the way in which gaps are filled changes the result.</source>
        <translation>Menunjukkan apakah cara mengisi sel kosong mengubah hasil.</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>Coba tiap cara</translation>
    </message>
    <message>
        <source>Set-ups compared</source>
        <translation>Banding konfigurasi</translation>
    </message>
    <message>
        <source>Keep a set-up, change the Settings and come back: t-tests on the same folds tell whether the difference is real.</source>
        <translation>Simpan satu konfigurasi, ubah Pengaturan, lalu kembali: uji t pada lipatan yang sama menunjukkan apakah selisihnya nyata.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Bandingkan</translation>
    </message>
    <message>
        <source>Keep the one in use</source>
        <translation>Simpan yang dipakai</translation>
    </message>
    <message>
        <source>Keep the one in use (kept: %1)</source>
        <translation>Simpan yang dipakai (tersimpan: %1)</translation>
    </message>
    <message>
        <source>Add the published nine</source>
        <translation>Tambah sembilan dari publikasi</translation>
    </message>
    <message>
        <source>Naive Bayes, nearest neighbours and C4.5, each with all predictors, with forward selection and with backward elimination (Setiadi and others 2024). This can take some minutes.</source>
        <translation>Naive Bayes, tetangga terdekat, dan C4.5, masing-masing dengan semua prediktor, dengan seleksi maju, dan dengan eliminasi mundur (Setiadi dkk. 2024). Ini bisa memakan beberapa menit.</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prediktor</translation>
    </message>
    <message>
        <source>How much the ensemble leans on each predictor; select one to see the shape of its effect.</source>
        <translation>Seberapa besar ansambel bergantung pada tiap prediktor; pilih satu untuk melihat bentuk pengaruhnya.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Perceptron</translation>
    </message>
    <message>
        <source>How the neural network&apos;s mistakes shrink as it learns, and where it stops.</source>
        <translation>Bagaimana kesalahan jaringan saraf menyusut selama belajar, dan kapan ia berhenti.</translation>
    </message>
</context>
<context>
    <name>LabGlossary</name>
    <message>
        <source>Of the students who were predicted to succeed, the share who did.</source>
        <translation>Dari mahasiswa yang diprediksi berhasil, bagian yang memang berhasil.</translation>
    </message>
    <message>
        <source>Of the students who succeeded, the share who were predicted to.</source>
        <translation>Dari mahasiswa yang berhasil, bagian yang diprediksi demikian.</translation>
    </message>
    <message>
        <source>Precision and recall in one figure, which is high only if both are.</source>
        <translation>Presisi dan recall dalam satu angka, yang tinggi hanya bila keduanya tinggi.</translation>
    </message>
    <message>
        <source>Near 1, chances can be taken at face value. Below 1 they are too bold, and above 1 too timid.</source>
        <translation>Dekat 1, peluang dapat dipercaya apa adanya. Di bawah 1 terlalu berani, dan di atas 1 terlalu hati-hati.</translation>
    </message>
    <message>
        <source>The difference divided by how much it varies from fold to fold. Beyond about 2, either way, it is unlikely to be luck.</source>
        <translation>Selisih dibagi besar variasinya antarlipatan. Di luar sekitar 2, ke arah mana pun, kecil kemungkinan itu kebetulan.</translation>
    </message>
    <message>
        <source>How often luck alone would give a difference this large. Below 0.05 counts as rare.</source>
        <translation>Seberapa sering kebetulan saja memberi selisih sebesar ini. Di bawah 0,05 dianggap jarang.</translation>
    </message>
    <message>
        <source>The p, raised to allow for making several comparisons, as one of many may be lucky. The finding goes by this.</source>
        <translation>Nilai p yang dinaikkan karena ada beberapa perbandingan, sebab satu dari banyak bisa kebetulan. Temuan mengikuti angka ini.</translation>
    </message>
    <message>
        <source>The share of students whose outcome was predicted wrongly.</source>
        <translation>Bagian mahasiswa yang hasil studinya salah diprediksi.</translation>
    </message>
    <message>
        <source>How far the AUC falls when this predictor is shuffled among the students. Near 0, the models can do without it.</source>
        <translation>Seberapa jauh AUC turun bila prediktor ini diacak di antara mahasiswa. Dekat 0, model tidak memerlukannya.</translation>
    </message>
    <message>
        <source>How closely the predictor by itself goes with the outcome: 0 is not at all, and 1 is perfectly.</source>
        <translation>Seberapa erat prediktor itu sendiri berkaitan dengan hasil studi: 0 tidak sama sekali, dan 1 sempurna.</translation>
    </message>
    <message>
        <source>The AUC with this predictor and those above it, tested within the students who are learned from.</source>
        <translation>AUC dengan prediktor ini dan yang di atasnya, diuji di antara mahasiswa yang dipelajari.</translation>
    </message>
    <message>
        <source>A box of the tree: the students who gave the same answers so far.</source>
        <translation>Satu kotak pada pohon: mahasiswa yang sejauh ini memberi jawaban yang sama.</translation>
    </message>
    <message>
        <source>How mixed the outcomes are: 0 if all are the same, and 1 if half succeeded.</source>
        <translation>Seberapa beragam hasil studinya: 0 bila semuanya sama, dan 1 bila separuh berhasil.</translation>
    </message>
    <message>
        <source>How far a question lowers the entropy. The higher it is, the more the question tells.</source>
        <translation>Seberapa jauh suatu pertanyaan menurunkan entropi. Makin tinggi, makin banyak yang diungkapnya.</translation>
    </message>
    <message>
        <source>The gain, lowered for a question with many answers, which would otherwise win too easily. C4.5 chooses by it.</source>
        <translation>Gain yang diturunkan untuk pertanyaan dengan banyak jawaban, yang tanpa itu terlalu mudah menang. C4.5 memilih menurut angka ini.</translation>
    </message>
    <message>
        <source>Like the gain, with another measure of how mixed the outcomes are. CART chooses by it.</source>
        <translation>Seperti gain, dengan ukuran lain untuk keragaman hasil studi. CART memilih menurut angka ini.</translation>
    </message>
    <message>
        <source>One round in which the network sees each student once.</source>
        <translation>Satu putaran saat jaringan melihat tiap mahasiswa sekali.</translation>
    </message>
    <message>
        <source>The log loss on the students that it learns from. Log loss is a penalty for mistakes, heaviest for confident ones.</source>
        <translation>Log loss pada mahasiswa yang dipelajarinya. Log loss adalah penalti untuk kesalahan, terberat untuk kesalahan yang yakin.</translation>
    </message>
    <message>
        <source>The log loss on students that it does not learn from. Once this stops falling, it is learning only noise.</source>
        <translation>Log loss pada mahasiswa yang tidak dipelajarinya. Begitu ini berhenti turun, yang dipelajari hanya derau.</translation>
    </message>
    <message>
        <source>A number&apos;s effect is drawn as this many straight pieces. More can follow a finer curve.</source>
        <translation>Pengaruh suatu angka digambar sebagai sekian ruas lurus. Lebih banyak ruas dapat mengikuti kurva yang lebih halus.</translation>
    </message>
    <message>
        <source>The size of each step in learning. Smaller steps are more careful, and take longer.</source>
        <translation>Besar tiap langkah belajar. Langkah yang lebih kecil lebih cermat, dan lebih lama.</translation>
    </message>
    <message>
        <source>Each question is picked from this share of the predictors, drawn at random, so that the trees differ.</source>
        <translation>Tiap pertanyaan dipilih dari bagian prediktor sebesar ini, yang diambil acak, agar pohon-pohonnya berbeda.</translation>
    </message>
    <message>
        <source>Gain is how much a question tells. Gain ratio lowers it for a question with many answers.</source>
        <translation>Gain adalah seberapa banyak yang diungkap suatu pertanyaan. Rasio gain menurunkannya untuk pertanyaan dengan banyak jawaban.</translation>
    </message>
    <message>
        <source>Cuts each number into equally wide groups, as many as Sturges&apos; rule gives, instead of looking for the best cut.</source>
        <translation>Membagi tiap angka ke dalam kelompok yang sama lebar, sebanyak menurut aturan Sturges, alih-alih mencari batas terbaik.</translation>
    </message>
    <message>
        <source>Takes away the branches that probably fit only luck.</source>
        <translation>Membuang cabang yang mungkin hanya cocok karena kebetulan.</translation>
    </message>
    <message>
        <source>How far the tree trusts a branch with few students. A lower value gives a smaller tree.</source>
        <translation>Seberapa jauh pohon memercayai cabang dengan sedikit mahasiswa. Nilai yang lebih rendah memberi pohon yang lebih kecil.</translation>
    </message>
    <message>
        <source>A higher cost bends the border to fit more of the past students, at the risk of learning noise.</source>
        <translation>Biaya yang lebih tinggi melengkungkan batas agar cocok dengan lebih banyak mahasiswa terdahulu, dengan risiko mempelajari derau.</translation>
    </message>
    <message>
        <source>The sharper it is, the more only very similar students count.</source>
        <translation>Makin tajam, makin hanya mahasiswa yang sangat mirip yang diperhitungkan.</translation>
    </message>
    <message>
        <source>With more past students than this, a much faster approximation is used.</source>
        <translation>Dengan mahasiswa terdahulu lebih dari ini, dipakai hampiran yang jauh lebih cepat.</translation>
    </message>
    <message>
        <source>Keeps a category with few students from seeming certain to succeed or to fail.</source>
        <translation>Mencegah kategori dengan sedikit mahasiswa tampak pasti berhasil atau gagal.</translation>
    </message>
    <message>
        <source>The number of patterns that the network can look for.</source>
        <translation>Banyaknya pola yang dapat dicari jaringan.</translation>
    </message>
    <message>
        <source>A higher penalty keeps the network simpler.</source>
        <translation>Penalti yang lebih tinggi membuat jaringan lebih sederhana.</translation>
    </message>
</context>
<context>
    <name>LabWindow</name>
    <message>
        <source>Model lab</source>
        <translation>Lab model</translation>
    </message>
    <message>
        <source>Understand</source>
        <translation>Pemahaman</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Perbaikan</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>Menilai</translation>
    </message>
    <message>
        <source>Chances in the lab are of success. The risk is 100% less the chance.</source>
        <translation>Peluang di lab adalah peluang berhasil. Risiko adalah 100% dikurangi peluang.</translation>
    </message>
</context>
<context>
    <name>LevelChart</name>
    <message>
        <source>Everyone</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>People on each level</source>
        <translation>Jumlah orang per tingkat</translation>
    </message>
    <message>
        <source>Level (1 is most at risk)</source>
        <translation>Tingkat (1 paling berisiko)</translation>
    </message>
    <message>
        <source>Level (1 is best)</source>
        <translation>Tingkat (1 terbaik)</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Orang</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>&amp;Unlock…</source>
        <translation>Buka kun&amp;ci…</translation>
    </message>
    <message>
        <source>Find a &amp;person…</source>
        <translation>Cari &amp;orang…</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Kajian</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;Look after</source>
        <translation>K&amp;elola</translation>
    </message>
    <message>
        <source>Set a new &amp;passphrase…</source>
        <translation>Tetapkan &amp;frasa sandi baru…</translation>
    </message>
    <message>
        <source>Re&amp;tention period…</source>
        <translation>&amp;Masa simpan…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Cadangkan…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Pulihkan cadangan…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Pulihkan cadangan</translation>
    </message>
    <message>
        <source>Use &amp;another history…</source>
        <translation>Pakai riwayat &amp;lain…</translation>
    </message>
    <message>
        <source>Use another history</source>
        <translation>Pakai riwayat lain</translation>
    </message>
    <message>
        <source>Use the &amp;usual history</source>
        <translation>Pakai riwayat &amp;biasa</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Hapus…</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>Ban&amp;dingkan…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>B&amp;uka</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Lanjutkan…</translation>
    </message>
    <message>
        <source>Histories (*.sqlite);;All files (*)</source>
        <translation>Riwayat (*.sqlite);;Semua berkas (*)</translation>
    </message>
    <message>
        <source>%1 is waiting.</source>
        <translation>%1 masih menunggu.</translation>
    </message>
    <message>
        <source>Kept in %1, under a passphrase.</source>
        <translation>Disimpan di %1, dengan frasa sandi.</translation>
    </message>
    <message>
        <source>Kept in %1.</source>
        <translation>Disimpan di %1.</translation>
    </message>
    <message>
        <source>Due for deletion</source>
        <translation>Waktunya dihapus</translation>
    </message>
    <message>
        <source>The history is protected. Unlock it with its passphrase.</source>
        <translation>Riwayat ini dilindungi. Buka kuncinya dengan frasa sandi.</translation>
    </message>
    <message>
        <source>No study is stored. Accept a shortlist in step 7, and it is kept here.</source>
        <translation>Belum ada kajian tersimpan. Terima daftar pendek pada langkah 7, dan kajiannya disimpan di sini.</translation>
    </message>
    <message>
        <source>The history has no passphrase, so anyone who gets the file can read it. Set one under “Look after”.</source>
        <translation>Riwayat tidak memiliki frasa sandi, jadi siapa pun yang mendapat berkasnya dapat membacanya. Tetapkan di “Kelola”.</translation>
    </message>
    <message>
        <source>Open a study to read, export or verify it, to add real outcomes, or to start this year&apos;s from it.</source>
        <translation>Buka kajian untuk membaca, mengekspor, atau memverifikasinya, menambahkan hasil studi nyata, atau memulai kajian tahun ini darinya.</translation>
    </message>
    <message>
        <source>There is no other study to compare this one with.</source>
        <translation>Tidak ada kajian lain untuk dibandingkan dengan yang ini.</translation>
    </message>
    <message>
        <source>history-%1.sqlite</source>
        <translation>riwayat-%1.sqlite</translation>
    </message>
    <message>
        <source>Back up the history</source>
        <translation>Cadangkan riwayat</translation>
    </message>
    <message>
        <source>The history was checked and copied to %1.</source>
        <translation>Riwayat sudah diperiksa dan disalin ke %1.</translation>
    </message>
    <message>
        <source>Stored studies</source>
        <translation>Kajian tersimpan</translation>
    </message>
</context>
<context>
    <name>ListPanel</name>
    <message>
        <source>The shortlist</source>
        <translation>Daftar pendek</translation>
    </message>
    <message>
        <source>Go to the cut</source>
        <translation>Ke garis batas</translation>
    </message>
    <message>
        <source>Whom the list shows</source>
        <translation>Siapa yang ditampilkan</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>Daftar tunggu</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Di ambang</translation>
    </message>
    <message>
        <source>To be checked</source>
        <translation>Perlu dicek</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>Tak penuhi syarat</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Orang</translation>
    </message>
</context>
<context>
    <name>ListWriter</name>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>The order compares each model&apos;s view, and the committee&apos;s criteria if there are any, so it can differ from that of the chances.</source>
        <translation>Urutan ini membandingkan penilaian tiap model, serta kriteria komite jika ada, sehingga dapat berbeda dari urutan peluang.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Kepastian</translation>
    </message>
    <message>
        <source>Borderline where slightly different models could well have decided otherwise.</source>
        <translation>Di ambang berarti model yang sedikit berbeda bisa saja memutuskan lain.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Prediksi</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Diputuskan oleh</translation>
    </message>
    <message>
        <source>The chance of success by this model alone.</source>
        <translation>Peluang berhasil menurut model ini saja.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>Succeeds</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Putus studi</translation>
    </message>
    <message>
        <source>Risk of leaving</source>
        <translation>Risiko putus studi</translation>
    </message>
    <message>
        <source>Of 100 students like this one, about so many leave.</source>
        <translation>Dari 100 mahasiswa seperti ini, kira-kira sebanyak ini putus studi.</translation>
    </message>
    <message>
        <source>The risk of leaving by this model alone.</source>
        <translation>Risiko putus studi menurut model ini saja.</translation>
    </message>
    <message>
        <source>%1 (override)</source>
        <translation>%1 (diskresi)</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Kembali</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Lanjut</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Mulai ulang</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Navigasi</translation>
    </message>
    <message>
        <source>An example with made-up students</source>
        <translation>Contoh dengan mahasiswa rekaan</translation>
    </message>
    <message>
        <source>Your work is kept if you quit</source>
        <translation>Pekerjaan Anda tersimpan saat keluar</translation>
    </message>
    <message>
        <source>Something needs your answer</source>
        <translation>Ada yang perlu Anda jawab</translation>
    </message>
</context>
<context>
    <name>MatchDialog</name>
    <message>
        <source>Match columns</source>
        <translation>Cocokkan kolom</translation>
    </message>
    <message>
        <source>The past students&apos; column</source>
        <translation>Kolom mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Its header in another file</source>
        <translation>Judulnya dalam berkas lain</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Cocokkan</translation>
    </message>
    <message>
        <source>Columns with the same name are matched already, whatever their case and spacing. These are the ones that some file lacks.</source>
        <translation>Kolom yang namanya sama sudah dicocokkan, tanpa memandang huruf besar dan spasi. Berikut ini kolom yang tidak ada dalam salah satu berkas.</translation>
    </message>
    <message>
        <source>is elsewhere called</source>
        <translation>di berkas lain bernama</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”.</source>
        <translation>“%1” dibaca sebagai “%2”.</translation>
    </message>
    <message>
        <source>None is missing</source>
        <translation>Tidak ada yang kurang</translation>
    </message>
    <message>
        <source>No spare header</source>
        <translation>Tidak ada judul tersisa</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Resep (*.json)</translation>
    </message>
    <message>
        <source>Forget these</source>
        <translation>Lupakan semua ini</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Berkas</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>Kajian &amp;baru</translation>
    </message>
    <message>
        <source>Try the &amp;example</source>
        <translation>Coba &amp;contoh</translation>
    </message>
    <message>
        <source>&amp;Open a recipe…</source>
        <translation>B&amp;uka resep…</translation>
    </message>
    <message>
        <source>&amp;Save the recipe…</source>
        <translation>&amp;Simpan resep…</translation>
    </message>
    <message>
        <source>Recent files of &amp;past students</source>
        <translation>Berkas &amp;mahasiswa terdahulu terakhir</translation>
    </message>
    <message>
        <source>Recent files of &amp;applicants</source>
        <translation>Berkas &amp;pelamar terakhir</translation>
    </message>
    <message>
        <source>Recent &amp;recipes</source>
        <translation>&amp;Resep terakhir</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ta&amp;mpilan</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;gelap</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Buka resep</translation>
    </message>
    <message>
        <source>Choose the past s&amp;tudents…</source>
        <translation>Pilih mahasiswa &amp;terdahulu…</translation>
    </message>
    <message>
        <source>&amp;Choose the people to rank…</source>
        <translation>Pilih &amp;orang yang diperingkat…</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tick at least one model to go on.</source>
        <translation>Centang minimal satu model untuk melanjutkan.</translation>
    </message>
</context>
<context>
    <name>NewPassphrase</name>
    <message>
        <source>N&amp;ew passphrase</source>
        <translation>Frasa sandi ba&amp;ru</translation>
    </message>
    <message>
        <source>Once &amp;more</source>
        <translation>S&amp;ekali lagi</translation>
    </message>
    <message>
        <source>A lost passphrase cannot be recovered, and the history is lost with it. Write it down and keep it in a safe place.</source>
        <translation>Frasa sandi yang hilang tidak dapat dipulihkan, dan riwayat ikut hilang. Catat dan simpan di tempat yang aman.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type both again.</source>
        <translation>Kedua frasa sandi berbeda. Ketik ulang keduanya.</translation>
    </message>
</context>
<context>
    <name>NoticeList</name>
    <message>
        <source>Show fewer</source>
        <translation>Ringkas</translation>
    </message>
    <message>
        <source>Show notes (%1)</source>
        <translation>Lihat catatan (%1)</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>Lihat %1 lagi</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Outcome</source>
        <translation>Hasil studi</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Intake year</source>
        <translation>Angkatan</translation>
    </message>
    <message>
        <source>The applicants&apos; intake year</source>
        <translation>Tahun angkatan pelamar</translation>
    </message>
    <message>
        <source>Applicants&apos; year</source>
        <translation>Angkatan pelamar</translation>
    </message>
    <message>
        <source>What counts as a success</source>
        <translation>Yang dihitung berhasil</translation>
    </message>
    <message>
        <source>one of the values below</source>
        <translation>salah satu nilai di bawah</translation>
    </message>
    <message>
        <source>a number of at least</source>
        <translation>angka minimal</translation>
    </message>
    <message>
        <source>a number of at most</source>
        <translation>angka maksimal</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Ambang</translation>
    </message>
    <message>
        <source>A success is</source>
        <translation>Berhasil berarti</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Pilih kolom</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>Nomor baris</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Many students share a value in it.</source>
        <translation>Banyak mahasiswa bernilai sama di kolom ini.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>What “%1” counts as</source>
        <translation>“%1” dihitung sebagai apa</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Tak dipakai</translation>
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
        <translation>Diskresi dan tawaran yang ditolak</translation>
    </message>
    <message>
        <source>To record one, choose the person in the list.</source>
        <translation>Untuk mencatatnya, pilih orangnya dalam daftar.</translation>
    </message>
    <message>
        <source>%1 gets a place, by %2: %3</source>
        <translation>%1 mendapat jatah, oleh %2: %3</translation>
    </message>
    <message>
        <source>%1 gets no place, by %2: %3</source>
        <translation>%1 tidak mendapat jatah, oleh %2: %3</translation>
    </message>
    <message>
        <source>%1 declined.</source>
        <translation>%1 menolak.</translation>
    </message>
    <message>
        <source>%1 is flagged, by %2: %3</source>
        <translation>%1 ditandai, oleh %2: %3</translation>
    </message>
    <message>
        <source>%1 is not flagged, by %2: %3</source>
        <translation>%1 tidak ditandai, oleh %2: %3</translation>
    </message>
    <message>
        <source>(Not applied: it was made for another record.)</source>
        <translation>(Tidak diterapkan: dibuat untuk entri lain.)</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>Held on %1</source>
        <translation>Data tentang %1</translation>
    </message>
    <message>
        <source>Held on this person</source>
        <translation>Data tentang orang ini</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Ekspor…</translation>
    </message>
    <message>
        <source>E&amp;rase this person…</source>
        <translation>&amp;Hapus orang ini…</translation>
    </message>
    <message>
        <source>No accepted study holds this person, but unfinished work or the log does.</source>
        <translation>Orang ini tidak ada dalam kajian yang diterima, tetapi ada dalam pekerjaan yang belum selesai atau dalam log.</translation>
    </message>
    <message>
        <source>The studies that hold this person: %1.</source>
        <translation>Kajian yang memuat orang ini: %1.</translation>
    </message>
    <message>
        <source>Export all that is held</source>
        <translation>Ekspor semua data yang tersimpan</translation>
    </message>
    <message>
        <source>person.xlsx</source>
        <translation>orang.xlsx</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV file (*.csv)</source>
        <translation>Buku kerja Excel (*.xlsx);;Berkas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>Erase this person</source>
        <translation>Hapus orang ini</translation>
    </message>
    <message>
        <source>All that is listed on %1 will be erased. This cannot be undone, and a study that held them can no longer be computed again to verify it.</source>
        <translation>Semua yang tercantum tentang %1 akan dihapus. Ini tidak dapat dibatalkan, dan kajian yang memuatnya tidak dapat lagi dihitung ulang untuk verifikasi.</translation>
    </message>
    <message>
        <source>&amp;Erase for good</source>
        <translation>&amp;Hapus permanen</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Still to settle after this: %1</source>
        <translation>Masih perlu diselesaikan setelah ini: %1</translation>
    </message>
    <message>
        <source>Match columns…</source>
        <translation>Cocokkan kolom…</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kemajuan</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Dibatalkan</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Memproses…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Kandar</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>Folder berkas</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Pintasan</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Tidak diketahui</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>Pilih &amp;semua</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Naikkan</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Turunkan</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Folder tidak ditemukan.
Pastikan namanya benar.</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Berkas tidak ditemukan.
Pastikan namanya benar.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 sudah ada.
Ingin menggantinya?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; dilindungi dari penulisan.
Tetap hapus?</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Pilih</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Hapus</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Folder &amp;baru</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>B&amp;uka</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Ganti nama</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Yakin ingin menghapus &apos;%1&apos;?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Beralih ke tampilan rinci</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Beralih ke tampilan daftar</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Folder tidak dapat dihapus.</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Buat folder baru</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Buat folder baru</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Tampilan rinci</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Folder:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nama berkas:</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Jenis berkas:</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Ke folder induk</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Tampilan daftar</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Daftar lokasi dan markah</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Cari di:</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Folder baru</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Folder induk</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Lokasi terakhir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Tampilkan </translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Tampilkan berkas &amp;tersembunyi</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Bilah samping</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Tanggal diubah</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Komputer saya</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Jenis</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Batal</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Tutup</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Oke</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Tempel</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ulan&amp;gi</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Potong</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih semua</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Tidak</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ya</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Bottom</source>
        <translation>Paling bawah</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Tepi kiri</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Halaman bawah</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Halaman kiri</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Halaman kanan</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Halaman atas</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Tepi kanan</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Gulir ke bawah</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Gulir ke sini</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Gulir ke kiri</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Gulir ke kanan</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Gulir ke atas</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Paling atas</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Tempel</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ulan&amp;gi</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Salin &amp;alamat tautan</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Potong</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih semua</translation>
    </message>
</context>
<context>
    <name>QuotasCard</name>
    <message>
        <source>Quotas</source>
        <translation>Kuota</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Maksimal</translation>
    </message>
    <message>
        <source>The quota&apos;s places</source>
        <translation>Jumlah jatah kuota</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>%1. The group has %2. Cost in leavers reached: %3.</source>
        <translation>%1. Kelompok ini mendapat %2. Berkurangnya calon putus studi yang terjangkau: %3.</translation>
    </message>
    <message>
        <source>%1. The group has %2. Cost in expected graduates: %3.</source>
        <translation>%1. Kelompok ini mendapat %2. Berkurangnya perkiraan lulusan: %3.</translation>
    </message>
    <message>
        <source>The quota&apos;s column</source>
        <translation>Kolom kuota</translation>
    </message>
    <message>
        <source>The quota&apos;s group</source>
        <translation>Kelompok kuota</translation>
    </message>
    <message>
        <source>At least or at most</source>
        <translation>Minimal atau maksimal</translation>
    </message>
    <message>
        <source>The fewest or the most people to take from a group. Quotas may overlap.</source>
        <translation>Jumlah paling sedikit atau paling banyak yang diambil dari suatu kelompok. Kuota boleh tumpang tindih.</translation>
    </message>
    <message>
        <source>Set how many people to take, or a budget, first.</source>
        <translation>Tentukan dulu berapa orang yang diambil, atau anggarannya.</translation>
    </message>
</context>
<context>
    <name>RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Entri</translation>
    </message>
    <message>
        <source>Suspect values</source>
        <translation>Nilai meragukan</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Perubahan Anda</translation>
    </message>
    <message>
        <source>Undo this change</source>
        <translation>Urungkan perubahan ini</translation>
    </message>
    <message>
        <source>The value is right</source>
        <translation>Nilainya benar</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Koreksi…</translation>
    </message>
    <message>
        <source>Remove the record</source>
        <translation>Hapus entri</translation>
    </message>
    <message>
        <source>Add a record…</source>
        <translation>Tambah entri…</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>Koreksi %1</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>Tambah entri</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>dikonfirmasi</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Keterangan</translation>
    </message>
    <message>
        <source>Row in file</source>
        <translation>Baris di berkas</translation>
    </message>
    <message>
        <source>corrected by hand</source>
        <translation>dikoreksi manual</translation>
    </message>
    <message>
        <source>Keep the change</source>
        <translation>Simpan perubahan</translation>
    </message>
    <message>
        <source>Changes are kept with your choices, and your files stay as they are. A suspect value counts as a gap until you correct or confirm it.</source>
        <translation>Perubahan disimpan bersama pilihan Anda, dan berkas Anda tetap seperti semula. Nilai meragukan dianggap kosong sampai Anda mengoreksi atau mengonfirmasinya.</translation>
    </message>
    <message>
        <source>The marked values are right</source>
        <translation>Nilai bertanda sudah benar</translation>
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
        <translation>Angka terbaik dari beberapa angka sebagian karena kebetulan, jadi harapkan sedikit lebih rendah.</translation>
    </message>
    <message>
        <source>Point here for all %1 notes.</source>
        <translation>Arahkan ke sini untuk semua %1 catatan.</translation>
    </message>
    <message>
        <source>Select a row to read all of it.</source>
        <translation>Pilih baris untuk membaca selengkapnya.</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>Eligibility</source>
        <translation>Persyaratan</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Batas</translation>
    </message>
    <message>
        <source>Otherwise someone without the value is held back, to be checked. Either way they get a note.</source>
        <translation>Jika tidak, orang tanpa nilai itu ditangguhkan untuk dicek. Dalam kedua hal ia diberi catatan.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>%1. Not met by %2.</source>
        <translation>%1. Tidak memenuhi: %2.</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>maksimal</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>minimal</translation>
    </message>
    <message>
        <source>may be</source>
        <translation>boleh</translation>
    </message>
    <message>
        <source>may not be</source>
        <translation>tidak boleh</translation>
    </message>
    <message>
        <source>Type the rule&apos;s limit first.</source>
        <translation>Ketik dulu batas aturannya.</translation>
    </message>
    <message>
        <source>The rule&apos;s column</source>
        <translation>Kolom aturan</translation>
    </message>
    <message>
        <source>The rule&apos;s condition</source>
        <translation>Syarat aturan</translation>
    </message>
    <message>
        <source>The rule&apos;s limit</source>
        <translation>Batas aturan</translation>
    </message>
    <message>
        <source>The rule&apos;s value</source>
        <translation>Nilai aturan</translation>
    </message>
    <message>
        <source>A missing value passes</source>
        <translation>Nilai kosong diloloskan</translation>
    </message>
    <message>
        <source>Whoever fails a rule stays in the list, marked, and is not taken.</source>
        <translation>Yang tidak memenuhi aturan tetap ada dalam daftar, diberi tanda, dan tidak diambil.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Simpan resep</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>resep</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Resep (*.json)</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Find a person</source>
        <translation>Cari orang</translation>
    </message>
    <message>
        <source>See all that the history holds on one person, and then export or erase it. Where people go by their row numbers, choose the study too.</source>
        <translation>Lihat semua data seseorang dalam riwayat, lalu ekspor atau hapus. Jika orang dikenali dari nomor barisnya, pilih juga kajiannya.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Cari</translation>
    </message>
    <message>
        <source>&amp;ID</source>
        <translation>&amp;ID</translation>
    </message>
    <message>
        <source>Every study, and unfinished work</source>
        <translation>Semua kajian dan pekerjaan belum selesai</translation>
    </message>
    <message>
        <source>&amp;Look in</source>
        <translation>Cari &amp;di</translation>
    </message>
    <message>
        <source>The ID is the row number of a &amp;past student</source>
        <translation>ID ini nomor baris &amp;mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Enter the person&apos;s ID.</source>
        <translation>Masukkan ID orang itu.</translation>
    </message>
</context>
<context>
    <name>SettingsTab</name>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>These are the study&apos;s own settings, so a change here changes the shortlist.</source>
        <translation>Ini pengaturan kajian itu sendiri, jadi perubahan di sini mengubah daftar pendek.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Persiapan</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Pengujian</translation>
    </message>
    <message>
        <source>Go back to the standard settings</source>
        <translation>Kembalikan pengaturan standar</translation>
    </message>
    <message>
        <source>Use it in the ensemble</source>
        <translation>Pakai dalam ansambel</translation>
    </message>
    <message>
        <source>It tunes itself, and has no settings.</source>
        <translation>Model ini menyetel diri sendiri dan tidak punya pengaturan.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Pertahankan</translation>
    </message>
    <message>
        <source>Leave them out of training</source>
        <translation>Keluarkan dari pelatihan</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Rows with gaps</source>
        <translation>Baris bersel kosong</translation>
    </message>
    <message>
        <source>Fill the gaps in</source>
        <translation>Isi sel kosong</translation>
    </message>
    <message>
        <source>Tell the models where a gap was filled</source>
        <translation>Beri tahu model sel mana yang diisi</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Pencilan</translation>
    </message>
    <message>
        <source>Outlier score over</source>
        <translation>Skor pencilan di atas</translation>
    </message>
    <message>
        <source>Influential rows</source>
        <translation>Baris berpengaruh</translation>
    </message>
    <message>
        <source>Cook&apos;s distance over</source>
        <translation>Jarak Cook di atas</translation>
    </message>
    <message>
        <source>Balance of outcomes</source>
        <translation>Imbangan hasil studi</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prediktor</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Penskalaan</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standar</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>Min-maks</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Seleksi</translation>
    </message>
    <message>
        <source>Steps are judged by</source>
        <translation>Langkah dinilai dengan</translation>
    </message>
    <message>
        <source>Inner folds</source>
        <translation>Lipatan dalam</translation>
    </message>
    <message>
        <source>Least correlation</source>
        <translation>Korelasi minimal</translation>
    </message>
    <message>
        <source>Keep (0: it decides)</source>
        <translation>Pertahankan (0: otomatis)</translation>
    </message>
    <message>
        <source>How the models are tested and joined</source>
        <translation>Cara model diuji dan digabungkan</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Uji pada</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Lipatan</translation>
    </message>
    <message>
        <source>Random hold-out runs</source>
        <translation>Putaran uji sisih acak</translation>
    </message>
    <message>
        <source>A 70/15/15 split</source>
        <translation>Pembagian 70/15/15</translation>
    </message>
    <message>
        <source>The latest intake</source>
        <translation>Angkatan terbaru</translation>
    </message>
    <message>
        <source>Hold-out runs</source>
        <translation>Putaran uji sisih</translation>
    </message>
    <message>
        <source>Column with the intake&apos;s year</source>
        <translation>Kolom tahun angkatan</translation>
    </message>
    <message>
        <source>Join the models by</source>
        <translation>Gabungkan model dengan</translation>
    </message>
    <message>
        <source>Stacking their chances</source>
        <translation>Stacking peluangnya</translation>
    </message>
    <message>
        <source>The published vote</source>
        <translation>Voting sesuai publikasi</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Benih acak</translation>
    </message>
    <message>
        <source>Testing these settings…</source>
        <translation>Menguji pengaturan ini…</translation>
    </message>
    <message>
        <source>The Validation step will test these settings.</source>
        <translation>Langkah Validasi akan menguji pengaturan ini.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Oversampling counts students with the rarer outcome more than once. Undersampling leaves out some of the others. Neither is usually needed.</source>
        <translation>Oversampling menghitung mahasiswa dengan hasil studi yang lebih jarang lebih dari sekali. Undersampling meninggalkan sebagian yang lain. Biasanya keduanya tidak diperlukan.</translation>
    </message>
    <message>
        <source>Puts all numbers on one scale for the models that compare students: by their mean and spread, or from their lowest to their highest.</source>
        <translation>Menyamakan skala semua angka untuk model yang membandingkan mahasiswa: menurut rata-rata dan sebarannya, atau dari terendah ke tertinggi.</translation>
    </message>
    <message>
        <source>Keeps only the useful predictors. Forward adds the best one at a time, and backward removes the worst. Pearson keeps those that go with the outcome by themselves. Recursive elimination keeps dropping the weakest in a logistic regression. PCC-RFE is Pearson and then recursive elimination.</source>
        <translation>Hanya mempertahankan prediktor yang berguna. Maju menambahkan yang terbaik satu per satu, dan mundur membuang yang terburuk. Pearson mempertahankan yang dengan sendirinya berkaitan dengan hasil studi. Eliminasi rekursif terus membuang yang terlemah dalam regresi logistik. PCC-RFE adalah Pearson lalu eliminasi rekursif.</translation>
    </message>
    <message>
        <source>A selection is tested on this many groups within the students who are learned from, so that the held-out ones stay unseen.</source>
        <translation>Suatu seleksi diuji pada sekian kelompok di antara mahasiswa yang dipelajari, agar yang disisihkan tetap tak terlihat.</translation>
    </message>
    <message>
        <source>In each run the models learn from a random 80% to 85% of the past students, and are tested on the rest.</source>
        <translation>Pada tiap putaran, model belajar dari 80% hingga 85% mahasiswa terdahulu yang diambil acak, dan diuji pada sisanya.</translation>
    </message>
    <message>
        <source>Stacking weighs the models&apos; chances by how well they did together. The vote counts only each model&apos;s yes or no, and usually ranks less well.</source>
        <translation>Stacking membobot peluang tiap model menurut seberapa baik mereka bersama-sama. Pemungutan suara hanya menghitung ya atau tidak dari tiap model, dan biasanya memeringkat kurang baik.</translation>
    </message>
</context>
<context>
    <name>ShortlistPage</name>
    <message>
        <source>Shortlist</source>
        <translation>Daftar pendek</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Daftar</translation>
    </message>
    <message>
        <source>Committee&apos;s choices</source>
        <translation>Pilihan komite</translation>
    </message>
    <message>
        <source>How it was decided</source>
        <translation>Dasar keputusan</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Keadilan</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Belum diisi</translation>
    </message>
    <message>
        <source>For a blind review. Names and contact details are left out of the exports too.</source>
        <translation>Untuk penilaian anonim. Nama dan kontak juga tidak disertakan dalam ekspor.</translation>
    </message>
    <message>
        <source>&amp;Accept…</source>
        <translation>&amp;Terima…</translation>
    </message>
    <message>
        <source>Accepted, and kept under History.</source>
        <translation>Diterima, dan disimpan di Riwayat.</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Sembunyikan nama</translation>
    </message>
    <message>
        <source>Students &amp;to flag</source>
        <translation>&amp;Jumlah yang ditandai</translation>
    </message>
    <message>
        <source>&amp;Places</source>
        <translation>&amp;Jatah</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Frasa sandi</translation>
    </message>
    <message>
        <source>Enter your name, for the log.</source>
        <translation>Masukkan nama Anda, untuk log.</translation>
    </message>
    <message>
        <source>&amp;Your name, for the log</source>
        <translation>Nama &amp;Anda, untuk log</translation>
    </message>
</context>
<context>
    <name>StudentTab</name>
    <message>
        <source>One student</source>
        <translation>Satu mahasiswa</translation>
    </message>
    <message>
        <source>Type what you know of one student, and leave the rest blank, to see their chance of success.</source>
        <translation>Ketik yang Anda ketahui tentang seorang mahasiswa dan kosongkan sisanya untuk melihat peluang berhasilnya.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prediksi</translation>
    </message>
</context>
<context>
    <name>StudyPane</name>
    <message>
        <source>Shortlist</source>
        <translation>Daftar pendek</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Alasan</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Keadilan</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>All &amp;studies</source>
        <translation>&amp;Semua kajian</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Tindak lanjut</translation>
    </message>
    <message>
        <source>Record and method</source>
        <translation>Catatan dan metode</translation>
    </message>
    <message>
        <source>&amp;Late applicants…</source>
        <translation>&amp;Pelamar susulan…</translation>
    </message>
    <message>
        <source>Choose the file of late applicants</source>
        <translation>Pilih berkas pelamar susulan</translation>
    </message>
    <message>
        <source>Add &amp;outcomes…</source>
        <translation>Tambah &amp;hasil studi…</translation>
    </message>
    <message>
        <source>Choose the file of outcomes</source>
        <translation>Pilih berkas hasil studi</translation>
    </message>
    <message>
        <source>Start this &amp;year&apos;s study</source>
        <translation>Mulai kajian &amp;tahun ini</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Ekspor</translation>
    </message>
    <message>
        <source>The &amp;shortlist…</source>
        <translation>&amp;Daftar pendek…</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV file (*.csv)</source>
        <translation>Buku kerja Excel (*.xlsx);;Berkas CSV (*.csv)</translation>
    </message>
    <message>
        <source>The committee &amp;pack…</source>
        <translation>&amp;Laporan komite…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The &amp;figures…</source>
        <translation>&amp;Angka…</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>The &amp;recipe…</source>
        <translation>&amp;Resep…</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Resep (*.json)</translation>
    </message>
    <message>
        <source>Someone has been erased since.</source>
        <translation>Sejak itu ada orang yang dihapus.</translation>
    </message>
    <message>
        <source>Select an applicant to read why they stand where they do.</source>
        <translation>Pilih pelamar untuk membaca alasan posisinya.</translation>
    </message>
    <message>
        <source>Export the stored study</source>
        <translation>Ekspor kajian tersimpan</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>Computed again</source>
        <translation>Dihitung ulang</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Perbedaan</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Lembar</translation>
    </message>
    <message>
        <source>Late applicants</source>
        <translation>Pelamar susulan</translation>
    </message>
    <message>
        <source>The accepted study is unchanged. To export or accept the new list, take it to the wizard.</source>
        <translation>Kajian yang diterima tidak berubah. Untuk mengekspor atau menerima daftar baru, bawa ke pemandu.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>Take it to the &amp;wizard</source>
        <translation>Bawa ke &amp;pemandu</translation>
    </message>
    <message>
        <source>No outcomes have been added to this study, so this year&apos;s will learn from the same past students.</source>
        <translation>Belum ada hasil studi yang ditambahkan ke kajian ini, jadi kajian tahun ini akan belajar dari mahasiswa terdahulu yang sama.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Tetap mulai</translation>
    </message>
    <message>
        <source>&amp;Reopen in the wizard</source>
        <translation>B&amp;uka lagi di pemandu</translation>
    </message>
    <message>
        <source>Ver&amp;ify</source>
        <translation>&amp;Verifikasi</translation>
    </message>
    <message>
        <source>The shortlist as &amp;CSV with decimal commas…</source>
        <translation>Daftar pendek sebagai &amp;CSV dengan koma desimal…</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>Berkas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Accepted by %1 on %2, and shown as it was then. For an appeal or a declined offer, reopen it and accept the result under another name.</source>
        <translation>Diterima oleh %1 pada %2, dan ditampilkan seperti saat itu. Untuk banding atau tawaran yang ditolak, buka lagi dan terima hasilnya dengan nama lain.</translation>
    </message>
    <message>
        <source>Every setting under its name in a recipe file, for an audit. Reopen the study to see them in the wizard&apos;s words.</source>
        <translation>Setiap pengaturan dengan namanya dalam berkas resep, untuk audit. Buka lagi kajian ini untuk melihatnya dengan istilah pemandu.</translation>
    </message>
</context>
<context>
    <name>TreeTab</name>
    <message>
        <source>Decision tree</source>
        <translation>Pohon keputusan</translation>
    </message>
    <message>
        <source>The questions by which one tree sorts the past students; select a node to see why it asks what it does.</source>
        <translation>Pertanyaan yang dipakai satu pohon untuk memilah mahasiswa terdahulu; pilih simpul untuk melihat alasan pertanyaannya.</translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation>Jenis pohon</translation>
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
        <translation>Interval Sturges</translation>
    </message>
    <message>
        <source>Gain ratio, not gain</source>
        <translation>Rasio gain, bukan gain</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Gambar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Perbesar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Perkecil</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Buka semua</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>Tutup semua</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Simpan gambar…</translation>
    </message>
    <message>
        <source>Entropy and gain at node %1</source>
        <translation>Entropi dan gain pada simpul %1</translation>
    </message>
    <message>
        <source>Save the tree</source>
        <translation>Simpan pohon</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>pohon</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Gambar (*.png)</translation>
    </message>
</context>
<context>
    <name>UnusualPage</name>
    <message>
        <source>Unusual records</source>
        <translation>Entri tak lazim</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Pencilan</translation>
    </message>
    <message>
        <source>An outlier is a past student who is unlike the others with the same outcome. Look for typing errors. A record that is rare but true is best kept.</source>
        <translation>Pencilan adalah mahasiswa terdahulu yang berbeda dari yang lain dengan hasil studi sama. Carilah salah ketik. Entri yang langka tetapi benar sebaiknya dipertahankan.</translation>
    </message>
    <message>
        <source>Outlier score</source>
        <translation>Skor pencilan</translation>
    </message>
    <message>
        <source>Influential records</source>
        <translation>Entri berpengaruh</translation>
    </message>
    <message>
        <source>Cook&apos;s distance</source>
        <translation>Jarak Cook</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>None of your %1 past students stood out as unusual.</source>
        <translation>Dari %1 mahasiswa terdahulu, tidak ada yang tampak tak lazim.</translation>
    </message>
    <message>
        <source>%1 of your %2 past students stood out. The models will still learn from everyone.</source>
        <translation>%1 dari %2 mahasiswa terdahulu tampak tak lazim. Model tetap belajar dari semuanya.</translation>
    </message>
    <message>
        <source>%1 of your %2 past students stood out. About %3 will be left out of training, but the models are still tested on everyone.</source>
        <translation>%1 dari %2 mahasiswa terdahulu tampak tak lazim. Sekitar %3 dikeluarkan dari pelatihan, tetapi model tetap diuji pada semuanya.</translation>
    </message>
    <message>
        <source>An influential record is one student who alone shifts what the logistic regression learns. Look for typing errors.</source>
        <translation>Entri berpengaruh adalah satu mahasiswa yang sendirian menggeser apa yang dipelajari regresi logistik. Carilah salah ketik.</translation>
    </message>
</context>
<context>
    <name>UnusualTab</name>
    <message>
        <source>Keep them (recommended)</source>
        <translation>Pertahankan (disarankan)</translation>
    </message>
    <message>
        <source>Leave them out of training</source>
        <translation>Keluarkan dari pelatihan</translation>
    </message>
    <message>
        <source>%1 above</source>
        <translation>%1 di atas</translation>
    </message>
    <message>
        <source>They bear on none of your models.</source>
        <translation>Tidak berpengaruh pada model Anda.</translation>
    </message>
    <message>
        <source>They bear on: %1.</source>
        <translation>Berpengaruh pada: %1.</translation>
    </message>
    <message>
        <source>Row in file</source>
        <translation>Baris di berkas</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Koreksi…</translation>
    </message>
    <message>
        <source>Oddest value</source>
        <translation>Nilai paling ganjil</translation>
    </message>
</context>
<context>
    <name>ValidationCharts</name>
    <message>
        <source>Ensemble</source>
        <translation>Ansambel</translation>
    </message>
    <message>
        <source>Gain over drawing lots</source>
        <translation>Keunggulan atas undian</translation>
    </message>
    <message>
        <source>Students taken from the top</source>
        <translation>Mahasiswa diambil dari atas</translation>
    </message>
    <message>
        <source>Successes reached</source>
        <translation>Berhasil yang terjangkau</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Undian</translation>
    </message>
    <message>
        <source>Telling students apart (ROC)</source>
        <translation>Daya pembeda (ROC)</translation>
    </message>
    <message>
        <source>Failures chosen</source>
        <translation>Gagal yang terpilih</translation>
    </message>
    <message>
        <source>Successes chosen</source>
        <translation>Berhasil yang terpilih</translation>
    </message>
    <message>
        <source>Chances against outcomes (calibration)</source>
        <translation>Peluang dan hasil studi (kalibrasi)</translation>
    </message>
    <message>
        <source>Share of votes</source>
        <translation>Porsi suara</translation>
    </message>
    <message>
        <source>Chance given</source>
        <translation>Peluang yang diberikan</translation>
    </message>
    <message>
        <source>Really succeeded</source>
        <translation>Nyatanya berhasil</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Sempurna</translation>
    </message>
    <message>
        <source>Leavers reached</source>
        <translation>Calon putus studi terjangkau</translation>
    </message>
    <message>
        <source>Risk given</source>
        <translation>Risiko yang diberikan</translation>
    </message>
    <message>
        <source>Risks against outcomes (calibration)</source>
        <translation>Risiko dibanding hasil studi (kalibrasi)</translation>
    </message>
    <message>
        <source>Really left</source>
        <translation>Benar-benar putus studi</translation>
    </message>
</context>
<context>
    <name>ValidationPage</name>
    <message>
        <source>Validation</source>
        <translation>Validasi</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Ringkasan</translation>
    </message>
    <message>
        <source>More charts</source>
        <translation>Grafik lain</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Open the model lab</source>
        <translation>Buka lab model</translation>
    </message>
    <message>
        <source>How soon you reach the students that you are looking for. The further above the dotted line, the better.</source>
        <translation>Seberapa cepat Anda menjangkau mahasiswa yang dicari. Makin jauh di atas garis putus-putus, makin baik.</translation>
    </message>
    <message>
        <source>Each point on the curve is one place to cut the list. The area under the curve is the AUC, and the larger the better.</source>
        <translation>Tiap titik pada kurva adalah satu tempat memotong daftar. Luas di bawah kurva adalah AUC; makin besar makin baik.</translation>
    </message>
    <message>
        <source>Students grouped by their chance. Near the dotted line, a chance of 70% means that about 70 in 100 succeed.</source>
        <translation>Mahasiswa dikelompokkan menurut peluangnya. Di dekat garis putus-putus, peluang 70% berarti sekitar 70 dari 100 berhasil.</translation>
    </message>
    <message>
        <source>Joining the models</source>
        <translation>Menggabungkan model</translation>
    </message>
    <message>
        <source>Stacking weighs the models&apos; chances by how well they did together on held-out students. The vote of Steynberg, Lötter and van Vuuren (2017) counts only each model&apos;s yes or no, weighted by its accuracy, and usually ranks less well.</source>
        <translation>Stacking membobot peluang tiap model menurut kinerja bersamanya pada mahasiswa yang disisihkan. Voting dari Steynberg, Lötter, dan van Vuuren (2017) hanya menghitung ya atau tidak dari tiap model, dibobot menurut akurasinya, dan peringkatnya biasanya kurang baik.</translation>
    </message>
    <message>
        <source>Stack their chances (recommended)</source>
        <translation>Stacking peluang (disarankan)</translation>
    </message>
    <message>
        <source>Vote, as published</source>
        <translation>Voting, sesuai publikasi</translation>
    </message>
    <message>
        <source>Testing them</source>
        <translation>Mengujinya</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Lipatan</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Benih acak</translation>
    </message>
    <message>
        <source>How the models are joined and tested</source>
        <translation>Cara model digabungkan dan diuji</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Sedang menghitung…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Tepat</translation>
    </message>
    <message>
        <source>Each model&apos;s record</source>
        <translation>Kinerja tiap model</translation>
    </message>
    <message>
        <source>Past students, each predicted while held out</source>
        <translation>Mahasiswa terdahulu, diprediksi saat disisihkan</translation>
    </message>
    <message>
        <source>Students grouped by their risk. Near the dotted line, a risk of 70% means that about 70 in 100 leave.</source>
        <translation>Mahasiswa dikelompokkan menurut risikonya. Di dekat garis putus-putus, risiko 70% berarti sekitar 70 dari 100 putus studi.</translation>
    </message>
</context>
<context>
    <name>VariableList</name>
    <message>
        <source>Columns; the ticked ones are predictors</source>
        <translation>Kolom; yang dicentang adalah prediktor</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Prediktor</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Jenis</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Sensitif</translation>
    </message>
    <message>
        <source>Likely leak</source>
        <translation>Diduga bocor</translation>
    </message>
    <message>
        <source>Dates or years</source>
        <translation>Tanggal/tahun</translation>
    </message>
    <message>
        <source>Numbers the rows</source>
        <translation>Nomor urut</translation>
    </message>
    <message>
        <source>Never varies</source>
        <translation>Selalu sama</translation>
    </message>
    <message>
        <source>Changed scale</source>
        <translation>Skala berubah</translation>
    </message>
    <message>
        <source>To settle</source>
        <translation>Perlu dijawab</translation>
    </message>
    <message>
        <source>Suspect values</source>
        <translation>Nilai meragukan</translation>
    </message>
    <message>
        <source>Similar spellings</source>
        <translation>Ejaan mirip</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>Bergeser</translation>
    </message>
    <message>
        <source>Read as codes</source>
        <translation>Dibaca kode</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>Makin tinggi makin baik</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Makin rendah makin baik</translation>
    </message>
    <message>
        <source>Higher is better?</source>
        <translation>Tinggi = baik?</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>Turunan</translation>
    </message>
    <message>
        <source>intervals</source>
        <translation>interval</translation>
    </message>
    <message>
        <source>Identifies people</source>
        <translation>Mengenali orang</translation>
    </message>
    <message>
        <source>Checked for fairness</source>
        <translation>Diperiksa keadilannya</translation>
    </message>
    <message>
        <source>Sensitive; spellings</source>
        <translation>Sensitif; ejaan</translation>
    </message>
</context>
<context>
    <name>VariableView</name>
    <message>
        <source>Higher is better (advised for marks)</source>
        <translation>Makin tinggi makin baik (untuk nilai)</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Pengaturan…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>A higher value then never lowers a chance, which makes a score easier to defend.</source>
        <translation>Nilai yang lebih tinggi tidak akan menurunkan peluang, sehingga skor lebih mudah dipertanggungjawabkan.</translation>
    </message>
    <message>
        <source>Its kind, allowed range, scale, intervals and categories</source>
        <translation>Jenis, rentang yang sah, skala, interval, dan kategorinya</translation>
    </message>
    <message>
        <source>Values from</source>
        <translation>Nilai mulai</translation>
    </message>
    <message>
        <source>Values from (× %1)</source>
        <translation>Nilai mulai (× %1)</translation>
    </message>
    <message>
        <source>%1, past and new</source>
        <translation>%1, terdahulu dan baru</translation>
    </message>
    <message>
        <source>Share of the file</source>
        <translation>Porsi berkas</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Share of the past students</source>
        <translation>Porsi mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Merge “%1” into “%2”</source>
        <translation>Gabungkan “%1” ke “%2”</translation>
    </message>
</context>
<context>
    <name>VariablesPage</name>
    <message>
        <source>Variables</source>
        <translation>Variabel</translation>
    </message>
    <message>
        <source>Derive a column…</source>
        <translation>Kolom turunan…</translation>
    </message>
    <message>
        <source>Edit records…</source>
        <translation>Sunting entri…</translation>
    </message>
    <message>
        <source>Suspect values (%1)…</source>
        <translation>Nilai meragukan (%1)…</translation>
    </message>
    <message>
        <source>Notes (%1)…</source>
        <translation>Catatan (%1)…</translation>
    </message>
    <message>
        <source>A success is %1, a failure is %2. If that is right, go on (predictors: %3).</source>
        <translation>Berhasil berarti %1, gagal berarti %2. Jika benar, lanjutkan (prediktor: %3).</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>How the data was understood</source>
        <translation>Cara data dipahami</translation>
    </message>
</context>
<context>
    <name>WhatIfView</name>
    <message>
        <source>The predictor to change</source>
        <translation>Prediktor yang diubah</translation>
    </message>
    <message>
        <source>A value to try</source>
        <translation>Nilai yang dicoba</translation>
    </message>
    <message>
        <source>All other values stay the same, and the list does not change.</source>
        <translation>Semua nilai lain tetap, dan daftar tidak berubah.</translation>
    </message>
    <message>
        <source>Try a value</source>
        <translation>Coba nilai</translation>
    </message>
</context>
<context>
    <name>WorkDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Memproses</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>Error: %1</source>
        <translation>Kesalahan: %1</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>Pada baris perintah: %1</translation>
    </message>
    <message>
        <source>Error: There is not enough memory. Close other programs, or use fewer columns.</source>
        <translation>Kesalahan: Memori tidak cukup. Tutup program lain, atau kurangi kolom.</translation>
    </message>
    <message>
        <source>“%1” was deleted. Backups still hold it.</source>
        <translation>“%1” sudah dihapus. Cadangan masih memuatnya.</translation>
    </message>
    <message>
        <source>Discarded: %1</source>
        <translation>Dibuang: %1</translation>
    </message>
    <message>
        <source>The history is protected by the new passphrase, which cannot be recovered if it is lost. Earlier backups stay as they were.</source>
        <translation>Riwayat dilindungi frasa sandi baru, yang tidak dapat dipulihkan jika hilang. Cadangan sebelumnya tidak berubah.</translation>
    </message>
    <message>
        <source>The history was copied to %1.</source>
        <translation>Riwayat sudah disalin ke %1.</translation>
    </message>
    <message>
        <source>No stored study was found.</source>
        <translation>Tidak ditemukan kajian tersimpan.</translation>
    </message>
    <message>
        <source>Passphrase:</source>
        <translation>Frasa sandi:</translation>
    </message>
    <message>
        <source>There is no history %1. Check its name and its folder.</source>
        <translation>Riwayat %1 tidak ada. Periksa nama dan foldernya.</translation>
    </message>
    <message>
        <source>New passphrase:</source>
        <translation>Frasa sandi baru:</translation>
    </message>
    <message>
        <source>Once more:</source>
        <translation>Sekali lagi:</translation>
    </message>
    <message>
        <source>The two passphrases differ, so nothing was changed. Try again.</source>
        <translation>Kedua frasa sandi berbeda, jadi tidak ada yang diubah. Coba lagi.</translation>
    </message>
    <message>
        <source>Accepted as “%1” in %2, with the fingerprint %3.</source>
        <translation>Diterima sebagai “%1” di %2, dengan sidik %3.</translation>
    </message>
    <message>
        <source>The history is now protected. A lost passphrase cannot be recovered.</source>
        <translation>Riwayat kini dilindungi. Frasa sandi yang hilang tidak dapat dipulihkan.</translation>
    </message>
    <message>
        <source>The history has no passphrase. To set one, run “history passphrase”; a lost one cannot be recovered.</source>
        <translation>Riwayat tidak memiliki frasa sandi. Untuk menetapkannya, jalankan “history passphrase”; jika hilang, tidak dapat dipulihkan.</translation>
    </message>
    <message>
        <source>%1 (rows: %2, columns: %3)</source>
        <translation>%1 (baris: %2, kolom: %3)</translation>
    </message>
    <message>
        <source>Sheets: %1</source>
        <translation>Lembar: %1</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Check its spelling.</source>
        <translation>%1 tidak memiliki kolom “%2”. Periksa ejaannya.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>The output cannot be written. Check that the disk has room.</source>
        <translation>Keluaran tidak dapat ditulis. Pastikan ruang disk masih ada.</translation>
    </message>
    <message>
        <source>A CSV file holds the first table alone. Choose another with --table, or save all as .xlsx.</source>
        <translation>Berkas CSV hanya memuat tabel pertama. Pilih yang lain dengan --table, atau simpan semuanya sebagai .xlsx.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Peringatan: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Catatan: %1</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>Risk of leaving</source>
        <translation>Risiko putus studi</translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation>Peluang berhasil</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>Average past student</source>
        <translation>Rata-rata mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Average student</source>
        <translation>Rata-rata mahasiswa</translation>
    </message>
    <message>
        <source>Average applicant</source>
        <translation>Rata-rata pelamar</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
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
        <translation>Poin</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>Faktor lainnya</translation>
    </message>
    <message>
        <source>Raised the risk: %1.</source>
        <translation>Menaikkan risiko: %1.</translation>
    </message>
    <message>
        <source>Raised the chance: %1.</source>
        <translation>Menaikkan peluang: %1.</translation>
    </message>
    <message>
        <source>Lowered the risk: %1.</source>
        <translation>Menurunkan risiko: %1.</translation>
    </message>
    <message>
        <source>Lowered the chance: %1.</source>
        <translation>Menurunkan peluang: %1.</translation>
    </message>
    <message>
        <source>Everything else: %1.</source>
        <translation>Faktor lainnya: %1.</translation>
    </message>
    <message>
        <source>%1: %2%.</source>
        <translation>%1: %2%.</translation>
    </message>
    <message>
        <source>The points show what the models saw in past students with the same values. They describe a pattern; they are not causes, and no judgement of the person.</source>
        <translation>Poin menunjukkan apa yang dilihat model pada mahasiswa terdahulu dengan nilai yang sama. Poin menggambarkan pola; bukan penyebab, dan bukan penilaian atas orangnya.</translation>
    </message>
    <message>
        <source>“%1” identifies people, so it forms no groups to compare. Choose another column for the fairness audit.</source>
        <translation>“%1” mengidentifikasi orang, jadi tidak membentuk kelompok untuk dibandingkan. Pilih kolom lain untuk audit keadilan.</translation>
    </message>
    <message>
        <source>Neither file has a column “%1” for the fairness audit. Choose from %2.</source>
        <translation>Tidak ada berkas yang memiliki kolom “%1” untuk audit keadilan. Pilih dari %2.</translation>
    </message>
    <message>
        <source>Comparing the groups</source>
        <translation>Membandingkan kelompok</translation>
    </message>
    <message>
        <source>%1 was not audited. %2</source>
        <translation>%1 tidak diaudit. %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 dan %2 lainnya</translation>
    </message>
    <message>
        <source>Leaving is predicted for %1 of “%2”, but for %3.</source>
        <translation>Putus studi diprediksi bagi %1 dari “%2”, tetapi bagi %3.</translation>
    </message>
    <message>
        <source>Success is predicted for %1 of “%2”, but for %3.</source>
        <translation>Keberhasilan diprediksi bagi %1 dari “%2”, tetapi bagi %3.</translation>
    </message>
    <message>
        <source>The list flags %1 of “%2”, but %3.</source>
        <translation>Daftar menandai %1 dari “%2”, tetapi %3.</translation>
    </message>
    <message>
        <source>The list selects %1 of “%2”, but %3.</source>
        <translation>Daftar memilih %1 dari “%2”, tetapi %3.</translation>
    </message>
    <message>
        <source>“%1” (%2 expected to leave, %3 did)</source>
        <translation>“%1” (diperkirakan %2 putus studi, nyatanya %3)</translation>
    </message>
    <message>
        <source>“%1” (%2 expected to succeed, %3 did)</source>
        <translation>“%1” (diperkirakan %2 berhasil, nyatanya %3)</translation>
    </message>
    <message>
        <source>Among past students, the models misjudged %1.</source>
        <translation>Pada mahasiswa terdahulu, model keliru menilai %1.</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>%1 dari “%2”</translation>
    </message>
    <message>
        <source>Of past students who left, the models overlooked %1, against %2 of “%3”.</source>
        <translation>Dari mahasiswa terdahulu yang putus studi, model melewatkan %1, dibanding %2 dari “%3”.</translation>
    </message>
    <message>
        <source>Of past students who succeeded, the models predicted failure for %1, against %2 of “%3”.</source>
        <translation>Dari mahasiswa terdahulu yang berhasil, model memprediksi gagal bagi %1, dibanding %2 dari “%3”.</translation>
    </message>
    <message>
        <source>%1 can stand in for %2, so leaving %2 out does not keep it from the models.</source>
        <translation>%1 dapat mewakili %2, jadi mengeluarkan %2 tidak menyembunyikannya dari model.</translation>
    </message>
    <message>
        <source>Together the predictors can stand in for %1 (AUC %2), so leaving %1 out does not keep it from the models.</source>
        <translation>Secara bersama, prediktor dapat mewakili %1 (AUC %2), jadi mengeluarkan %1 tidak menyembunyikannya dari model.</translation>
    </message>
    <message>
        <source>Fairness by %1: %2</source>
        <translation>Keadilan menurut %1: %2</translation>
    </message>
    <message>
        <source>No groups were compared: no column looks sensitive or holds an age, and none was chosen.</source>
        <translation>Tidak ada kelompok yang dibandingkan: tidak ada kolom yang tampak sensitif atau memuat usia, dan tidak ada yang dipilih.</translation>
    </message>
    <message>
        <source>The fairness audit finds no clear difference between the groups of %1.</source>
        <translation>Audit keadilan tidak menemukan perbedaan yang jelas antarkelompok %1.</translation>
    </message>
    <message>
        <source>The fairness audit has findings to weigh for %1.</source>
        <translation>Audit keadilan memiliki temuan yang perlu ditimbang untuk %1.</translation>
    </message>
    <message>
        <source>No number of places is given, so the eligible students who are predicted to leave stand in for the list.</source>
        <translation>Jumlah jatah tidak diisi, jadi mahasiswa yang memenuhi syarat dan diprediksi putus studi dianggap sebagai daftarnya.</translation>
    </message>
    <message>
        <source>No places or budget are given, so the eligible applicants who are predicted to succeed stand in for the list.</source>
        <translation>Jatah maupun anggaran tidak diisi, jadi pelamar yang memenuhi syarat dan diprediksi berhasil dianggap sebagai daftarnya.</translation>
    </message>
    <message>
        <source>Only students who enrolled have outcomes, and some of them stayed because they were helped. The records hide who would have left without that help, so a group that had more of it can look safer than it is.</source>
        <translation>Hanya mahasiswa yang pernah terdaftar yang memiliki hasil studi, dan sebagian bertahan karena dibantu. Data tidak menunjukkan siapa yang akan putus studi tanpa bantuan itu, sehingga kelompok yang lebih banyak dibantu dapat tampak lebih aman daripada sebenarnya.</translation>
    </message>
    <message>
        <source>Only funded students have outcomes. Nobody knows how those who were turned down would have done, so if earlier committees were stricter with a group, the records hide it and the models may misjudge that group without this audit showing it.</source>
        <translation>Hanya mahasiswa yang didanai yang memiliki hasil studi. Tidak ada yang tahu bagaimana hasil mereka yang ditolak. Jadi, jika komite terdahulu lebih ketat terhadap suatu kelompok, data tidak menunjukkannya, dan model dapat keliru menilai kelompok itu tanpa terlihat dalam audit ini.</translation>
    </message>
    <message>
        <source>Brackets hold 95% intervals. A ratio compares a group&apos;s rate with the highest rate; below 0.80 is the usual mark for a closer look. A group of fewer than %1 is marked as small, and raises no finding. A difference is a question for people, not proof of unfairness.</source>
        <translation>Angka dalam kurung adalah selang 95%. Rasio membandingkan persentase suatu kelompok dengan persentase tertinggi; di bawah 0,80 lazimnya perlu dicermati. Kelompok dengan kurang dari %1 orang ditandai kecil dan tidak menimbulkan temuan. Perbedaan adalah bahan pertimbangan manusia, bukan bukti ketidakadilan.</translation>
    </message>
    <message>
        <source>Only the past students&apos; file has this column, so the list cannot be counted by it.</source>
        <translation>Hanya berkas mahasiswa terdahulu yang memiliki kolom ini, jadi daftar tidak dapat dihitung menurutnya.</translation>
    </message>
    <message>
        <source>The past students&apos; file lacks this column, so the models cannot be tested by it.</source>
        <translation>Berkas mahasiswa terdahulu tidak memiliki kolom ini, jadi model tidak dapat diuji menurutnya.</translation>
    </message>
    <message>
        <source>The models use this column as a predictor.</source>
        <translation>Model memakai kolom ini sebagai prediktor.</translation>
    </message>
    <message>
        <source>The models do not use this column.</source>
        <translation>Model tidak memakai kolom ini.</translation>
    </message>
    <message>
        <source>Share of pool</source>
        <translation>Porsi calon</translation>
    </message>
    <message>
        <source>the group&apos;s part of everyone in the file</source>
        <translation>bagian kelompok ini dari semua orang dalam berkas</translation>
    </message>
    <message>
        <source>Share of list</source>
        <translation>Porsi daftar</translation>
    </message>
    <message>
        <source>its part of those on the list</source>
        <translation>bagiannya dari yang masuk daftar</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Ditandai</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Terpilih</translation>
    </message>
    <message>
        <source>the part of the group that is on the list</source>
        <translation>bagian kelompok yang masuk daftar</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rasio</translation>
    </message>
    <message>
        <source>that rate over the highest rate of a group that is not small</source>
        <translation>persentase itu dibagi persentase tertinggi kelompok yang tidak kecil</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Perkiraan</translation>
    </message>
    <message>
        <source>the group&apos;s mean chance of success</source>
        <translation>rata-rata peluang berhasil kelompok ini</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>the part that really did</source>
        <translation>bagian yang nyatanya demikian</translation>
    </message>
    <message>
        <source>Successes missed</source>
        <translation>Berhasil terlewat</translation>
    </message>
    <message>
        <source>of those who succeeded, the part predicted to fail</source>
        <translation>dari yang berhasil, bagian yang diprediksi gagal</translation>
    </message>
    <message>
        <source>Failures missed</source>
        <translation>Gagal terlewat</translation>
    </message>
    <message>
        <source>of those who failed, the part predicted to succeed</source>
        <translation>dari yang gagal, bagian yang diprediksi berhasil</translation>
    </message>
    <message>
        <source>the group&apos;s mean risk of leaving</source>
        <translation>rata-rata risiko putus studi kelompok ini</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Putus studi</translation>
    </message>
    <message>
        <source>Leavers missed</source>
        <translation>Putus studi terlewat</translation>
    </message>
    <message>
        <source>of those who left, the part predicted to stay</source>
        <translation>dari yang putus studi, bagian yang diprediksi bertahan</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Salah tanda</translation>
    </message>
    <message>
        <source>of those who stayed, the part predicted to leave</source>
        <translation>dari yang bertahan, bagian yang diprediksi putus studi</translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation>%1 (%2–%3)</translation>
    </message>
    <message>
        <source>%1 (small)</source>
        <translation>%1 (kecil)</translation>
    </message>
    <message>
        <source>This pool</source>
        <translation>Calon saat ini</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Orang</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 bernilai %2.</translation>
    </message>
    <message>
        <source>%1, a group of %2: %3.</source>
        <translation>%1, kelompok berisi %2 orang: %3.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Kelompok</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Yang dihitung</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Low (95%)</source>
        <translation>Bawah (95%)</translation>
    </message>
    <message>
        <source>High (95%)</source>
        <translation>Atas (95%)</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Dari</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Keterangan</translation>
    </message>
    <message>
        <source>Small group</source>
        <translation>Kelompok kecil</translation>
    </message>
    <message>
        <source>Override: in</source>
        <translation>Diskresi: masuk</translation>
    </message>
    <message>
        <source>Override: out</source>
        <translation>Diskresi: keluar</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>Tidak terpilih</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Diskresi</translation>
    </message>
    <message>
        <source>Chance (%)</source>
        <translation>Peluang (%)</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Hasil studi</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Oleh</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Alasan</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Tidak diketahui</translation>
    </message>
    <message>
        <source>The AUC on these outcomes is %1 (95% interval %2 to %3); on past students it was %4. The accuracy is %5.</source>
        <translation>AUC pada hasil studi ini %1 (selang 95%: %2 hingga %3); pada mahasiswa terdahulu %4. Akurasinya %5.</translation>
    </message>
    <message>
        <source>Outcomes are known for %1 of %2 applicants: %3% succeeded, where %4% were predicted to.</source>
        <translation>Hasil studi diketahui untuk %1 dari %2 pelamar: %3% berhasil, sedangkan prediksinya %4%.</translation>
    </message>
    <message>
        <source>The two agree as well as can be expected.</source>
        <translation>Keduanya sesuai sejauh yang dapat diharapkan.</translation>
    </message>
    <message>
        <source>The chances were too hopeful.</source>
        <translation>Peluangnya terlalu optimistis.</translation>
    </message>
    <message>
        <source>The chances were too cautious.</source>
        <translation>Peluangnya terlalu berhati-hati.</translation>
    </message>
    <message>
        <source>That is too few outcomes to judge by.</source>
        <translation>Hasil studi itu terlalu sedikit untuk dinilai.</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Diketahui</translation>
    </message>
    <message>
        <source>Predicted (%)</source>
        <translation>Prediksi (%)</translation>
    </message>
    <message>
        <source>Actual (%)</source>
        <translation>Nyata (%)</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Selang 95%</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 hingga %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>Usually only the funded have outcomes. They were chosen for their high chances and so are much alike, which makes the AUC among them look worse than it is among all applicants. Go by predicted against actual.</source>
        <translation>Biasanya hanya yang didanai yang memiliki hasil studi. Mereka dipilih karena peluangnya tinggi sehingga sangat mirip, dan AUC di antara mereka tampak lebih buruk daripada di antara semua pelamar. Berpeganglah pada perbandingan prediksi dan kenyataan.</translation>
    </message>
    <message>
        <source>Students who were given support may have done better than predicted because of it.</source>
        <translation>Mahasiswa yang mendapat bantuan mungkin melampaui prediksi karena bantuan itu.</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Menurut tingkat</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrasi</translation>
    </message>
    <message>
        <source>Chance from (%)</source>
        <translation>Peluang mulai (%)</translation>
    </message>
    <message>
        <source>By decision</source>
        <translation>Menurut keputusan</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Each override</source>
        <translation>Tiap diskresi</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Menurut %1</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Diisi</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Di bawah %1</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 hingga di bawah %2</translation>
    </message>
    <message>
        <source>%1 and over</source>
        <translation>%1 ke atas</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Give that header to the column that holds it.</source>
        <translation>%1 tidak memiliki kolom “%2”. Berikan judul itu pada kolom yang memuatnya.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, so its column “%3” was used.</source>
        <translation>%1 tidak memiliki kolom “%2”, jadi dipakai kolom “%3”.</translation>
    </message>
    <message>
        <source>%1 gives %2 two outcomes, “%3” and “%4”. Remove the row that is wrong.</source>
        <translation>%1 memberi %2 dua hasil studi, “%3” dan “%4”. Hapus baris yang salah.</translation>
    </message>
    <message>
        <source>None of the IDs in %1 is that of an applicant in this study. Check the file and the study.</source>
        <translation>Tidak ada ID dalam %1 yang merupakan pelamar kajian ini. Periksa berkas dan kajiannya.</translation>
    </message>
    <message>
        <source>IDs that are not in this study were passed over, %1 in all: %2.</source>
        <translation>ID yang tidak ada dalam kajian ini dilewati, seluruhnya %1: %2.</translation>
    </message>
    <message>
        <source>These outcomes are neither a success nor a failure, and count as still unknown: %1.</source>
        <translation>Hasil studi ini bukan berhasil maupun gagal, dan dianggap belum diketahui: %1.</translation>
    </message>
    <message>
        <source>The file replaces an earlier, opposite outcome for %1.</source>
        <translation>Berkas ini mengganti hasil studi sebelumnya yang berlawanan untuk %1.</translation>
    </message>
    <message>
        <source>Working out the reasons</source>
        <translation>Menghitung alasan</translation>
    </message>
    <message>
        <source>%1 takes a number such as 12 or 12.5, not “%2”.</source>
        <translation>%1 harus berupa angka seperti 12 atau 12.5, bukan “%2”.</translation>
    </message>
    <message>
        <source>No past student has “%2” for %1. Choose from %3.</source>
        <translation>Tidak ada mahasiswa terdahulu dengan “%2” pada %1. Pilih dari %3.</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Prediktor</translation>
    </message>
    <message>
        <source>Box-Tidwell p-value</source>
        <translation>Nilai p Box-Tidwell</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Every Box-Tidwell p-value is at least %1.</source>
        <translation>Semua nilai p Box-Tidwell minimal %1.</translation>
    </message>
    <message>
        <source>The effect of %1 is curved (Box-Tidwell p below %2).</source>
        <translation>Pengaruh %1 melengkung (p Box-Tidwell di bawah %2).</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Terpenuhi</translation>
    </message>
    <message>
        <source>Violated</source>
        <translation>Dilanggar</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Tak berlaku</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>Perlu dicek</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Asumsi</translation>
    </message>
    <message>
        <source>The assumption &quot;%1&quot; is violated (%2). %3</source>
        <translation>Asumsi &quot;%1&quot; dilanggar (%2). %3</translation>
    </message>
    <message>
        <source>Every past student had the same outcome in these categories, shown with their number of students: %1. Plain logistic regression would give them 0% or 100%; the models do not.</source>
        <translation>Semua mahasiswa terdahulu memiliki hasil studi yang sama dalam kategori berikut, disertai jumlah mahasiswanya: %1. Regresi logistik biasa akan memberinya 0% atau 100%; model di sini tidak.</translation>
    </message>
    <message>
        <source>For the assumption checks only, the rarest values of %1 count as one value, shown as &quot;…&quot;.</source>
        <translation>Khusus untuk uji asumsi, nilai terlangka pada %1 dihitung sebagai satu nilai, ditampilkan sebagai &quot;…&quot;.</translation>
    </message>
    <message>
        <source>Checking the assumptions</source>
        <translation>Menguji asumsi</translation>
    </message>
    <message>
        <source>Durbin-Watson is %1, within %2 to %3.</source>
        <translation>Durbin-Watson %1, dalam rentang %2 hingga %3.</translation>
    </message>
    <message>
        <source>Durbin-Watson is %1, outside %2 to %3. The IDs may follow the outcome, or something like the campus or the year that is no predictor.</source>
        <translation>Durbin-Watson %1, di luar rentang %2 hingga %3. ID mungkin mengikuti hasil studi, atau hal seperti kampus atau tahun yang bukan prediktor.</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Maksimal</translation>
    </message>
    <message>
        <source>No measurement errors</source>
        <translation>Tanpa galat ukur</translation>
    </message>
    <message>
        <source>The values were recorded correctly. The program can point out odd ones, but only you can confirm this.</source>
        <translation>Nilai dicatat dengan benar. Program dapat menunjukkan yang janggal, tetapi hanya Anda yang dapat memastikannya.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Why it is suspect</source>
        <translation>Mengapa meragukan</translation>
    </message>
    <message>
        <source>No value looks suspect.</source>
        <translation>Tidak ada nilai yang meragukan.</translation>
    </message>
    <message>
        <source>Suspect values: %1. Each counts as a gap until you correct or confirm it.</source>
        <translation>Nilai meragukan: %1. Masing-masing dianggap kosong sampai Anda mengoreksi atau mengonfirmasinya.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Mahasiswa</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Outcome coding</source>
        <translation>Pengodean hasil studi</translation>
    </message>
    <message>
        <source>The outcome that you hope for counts as 1, the other as 0.</source>
        <translation>Hasil studi yang diharapkan dihitung 1, yang lain 0.</translation>
    </message>
    <message>
        <source>Success (%1) is coded 1, and failure (%2) is coded 0.</source>
        <translation>Berhasil (%1) diberi kode 1, dan gagal (%2) diberi kode 0.</translation>
    </message>
    <message>
        <source>Nobody is both a success and a failure. A breach stops the study.</source>
        <translation>Tidak ada yang sekaligus berhasil dan gagal. Pelanggaran menghentikan kajian.</translation>
    </message>
    <message>
        <source>No value and no student falls under both outcomes.</source>
        <translation>Tidak ada nilai maupun mahasiswa yang masuk kedua hasil studi.</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Ukuran sampel</translation>
    </message>
    <message>
        <source>There are enough past students to learn from.</source>
        <translation>Mahasiswa terdahulu cukup banyak untuk dipelajari.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Dibutuhkan</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Tersedia</translation>
    </message>
    <message>
        <source>Past students needed</source>
        <translation>Mahasiswa terdahulu yang dibutuhkan</translation>
    </message>
    <message>
        <source>Students with the rarer outcome</source>
        <translation>Mahasiswa dengan hasil yang lebih jarang</translation>
    </message>
    <message>
        <source>All past students</source>
        <translation>Semua mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>%1 past students, %2 of them with the rarer outcome, are enough for every model.</source>
        <translation>%1 mahasiswa terdahulu, %2 di antaranya dengan hasil yang lebih jarang, cukup untuk semua model.</translation>
    </message>
    <message>
        <source>%1 past students, %2 of them with the rarer outcome, are fewer than some models ask for.</source>
        <translation>%1 mahasiswa terdahulu, %2 di antaranya dengan hasil yang lebih jarang, kurang dari kebutuhan sebagian model.</translation>
    </message>
    <message>
        <source>%1: no past student is above %2.</source>
        <translation>%1: tidak ada mahasiswa terdahulu di atas %2.</translation>
    </message>
    <message>
        <source>%1: those above %2 (%3 of %4) are left out of training.</source>
        <translation>%1: yang di atas %2 (%3 dari %4) dikeluarkan dari pelatihan.</translation>
    </message>
    <message>
        <source>%1: those above %2 (%3 of %4) are kept in training.</source>
        <translation>%1: yang di atas %2 (%3 dari %4) tetap dipakai dalam pelatihan.</translation>
    </message>
    <message>
        <source>No influential records</source>
        <translation>Tanpa entri berpengaruh</translation>
    </message>
    <message>
        <source>No single past student changes the model much.</source>
        <translation>Tidak ada satu mahasiswa terdahulu pun yang banyak mengubah model.</translation>
    </message>
    <message>
        <source>Cook&apos;s distance</source>
        <translation>Jarak Cook</translation>
    </message>
    <message>
        <source>No outliers</source>
        <translation>Tanpa pencilan</translation>
    </message>
    <message>
        <source>No past student is very unlike the others who had the same outcome.</source>
        <translation>Tidak ada mahasiswa terdahulu yang sangat berbeda dari yang lain dengan hasil studi sama.</translation>
    </message>
    <message>
        <source>Outlier score</source>
        <translation>Skor pencilan</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>tak hingga</translation>
    </message>
    <message>
        <source>VIF</source>
        <translation>VIF</translation>
    </message>
    <message>
        <source>Generalised VIF of the column</source>
        <translation>VIF tergeneralisasi kolom</translation>
    </message>
    <message>
        <source>Every VIF is below %1.</source>
        <translation>Semua VIF di bawah %1.</translation>
    </message>
    <message>
        <source>The VIF is %1 or more for %2: other predictors say much the same.</source>
        <translation>VIF bernilai %1 atau lebih untuk %2: prediktor lain memuat informasi yang hampir sama.</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Semua lainnya</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is %3, so it counts as a gap and was filled in.</source>
        <translation>%1 bernilai “%2”, yang %3, jadi dianggap kosong dan diisikan.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is %3, so it counts as a gap until it is corrected or confirmed.</source>
        <translation>%1 bernilai “%2”, yang %3, jadi dianggap kosong sampai dikoreksi atau dikonfirmasi.</translation>
    </message>
    <message>
        <source>%1 is missing and was filled in.</source>
        <translation>%1 kosong dan diisikan.</translation>
    </message>
    <message>
        <source>%1 is %2, beyond every past value, so it counts as %3.</source>
        <translation>%1 bernilai %2, melampaui semua nilai terdahulu, jadi dihitung sebagai %3.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which few past students had (%3), all with the same outcome.</source>
        <translation>%1 bernilai “%2”, yang hanya dimiliki sedikit mahasiswa terdahulu (%3), semuanya dengan hasil studi sama.</translation>
    </message>
    <message>
        <source>“%1” (%2 students, who all failed)</source>
        <translation>“%1” (%2 mahasiswa, semuanya gagal)</translation>
    </message>
    <message>
        <source>“%1” (%2 students, who all succeeded)</source>
        <translation>“%1” (%2 mahasiswa, semuanya berhasil)</translation>
    </message>
    <message>
        <source>“%1” (one student, who failed)</source>
        <translation>“%1” (satu mahasiswa, gagal)</translation>
    </message>
    <message>
        <source>“%1” (one student, who succeeded)</source>
        <translation>“%1” (satu mahasiswa, berhasil)</translation>
    </message>
    <message>
        <source>In %1, applicants have small categories whose past students all share one outcome, which is weak evidence: %2.</source>
        <translation>Pada %1, ada pelamar dalam kategori kecil yang semua mahasiswa terdahulunya memiliki hasil studi sama, dan itu bukti yang lemah: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>average</source>
        <translation>rata-rata</translation>
    </message>
    <message>
        <source>%1 is “%2”, never seen among past students, so it counts as %3.</source>
        <translation>%1 bernilai “%2”, yang tidak pernah ada pada mahasiswa terdahulu, jadi dihitung sebagai %3.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Choose one of its columns: %3.</source>
        <translation>%1 tidak memiliki kolom “%2”. Pilih salah satu kolomnya: %3.</translation>
    </message>
    <message>
        <source>Do without “%1”</source>
        <translation>Lanjut tanpa “%1”</translation>
    </message>
    <message>
        <source>Do without an intake</source>
        <translation>Lanjut tanpa angkatan</translation>
    </message>
    <message>
        <source>Only the applicants have the column “%1”. Choose one that gives each past student&apos;s intake.</source>
        <translation>Hanya pelamar yang memiliki kolom “%1”. Pilih kolom yang memuat angkatan tiap mahasiswa terdahulu.</translation>
    </message>
    <message>
        <source>%1 gives no intake year for %2 (the first is in %3). Fill in a year or a date for every past student.</source>
        <translation>%1 tidak memuat tahun angkatan untuk %2 (yang pertama di %3). Isi tahun atau tanggal untuk tiap mahasiswa terdahulu.</translation>
    </message>
    <message>
        <source>Some IDs are in both files, %1 in all: %2. If these are the same people, the models have seen their outcomes; remove them from one of the files.</source>
        <translation>Sebagian ID ada di kedua berkas, seluruhnya %1: %2. Jika orangnya sama, model sudah melihat hasil studi mereka; hapus mereka dari salah satu berkas.</translation>
    </message>
    <message>
        <source>Some applicants have the same %1 as a past student, so they may be in both files: %2.</source>
        <translation>Sebagian pelamar memiliki %1 yang sama dengan mahasiswa terdahulu, jadi mungkin ada di kedua berkas: %2.</translation>
    </message>
    <message>
        <source>it needs a name of its own</source>
        <translation>kolom itu perlu nama sendiri</translation>
    </message>
    <message>
        <source>a year takes one column, a sum or a mean two or more, and the others two</source>
        <translation>tahun memerlukan satu kolom, jumlah atau rata-rata dua atau lebih, dan lainnya dua</translation>
    </message>
    <message>
        <source>the past students have no column “%1”</source>
        <translation>mahasiswa terdahulu tidak memiliki kolom “%1”</translation>
    </message>
    <message>
        <source>“%1” is read as categories, not as numbers</source>
        <translation>“%1” dibaca sebagai kategori, bukan angka</translation>
    </message>
    <message>
        <source>“%1” holds neither dates nor years</source>
        <translation>“%1” tidak memuat tanggal maupun tahun</translation>
    </message>
    <message>
        <source>“%1” holds dates, which give only a year or an age</source>
        <translation>“%1” memuat tanggal, yang hanya menghasilkan tahun atau usia</translation>
    </message>
    <message>
        <source>The column %1 cannot be derived: %2.</source>
        <translation>Kolom %1 tidak dapat diturunkan: %2.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Hapus “%1”</translation>
    </message>
    <message>
        <source>The change to %1 names the column “%2”, which %3 does not have. Check its spelling.</source>
        <translation>Perubahan pada %1 menyebut kolom “%2”, yang tidak ada dalam %3. Periksa ejaannya.</translation>
    </message>
    <message>
        <source>No record in %1 has the ID “%2”, so it cannot be changed. Check the ID.</source>
        <translation>Tidak ada entri dalam %1 dengan ID “%2”, jadi tidak dapat diubah. Periksa ID-nya.</translation>
    </message>
    <message>
        <source>Different records in %1 have the ID “%2”, so it is unclear which one to change. Give each its own ID in the file.</source>
        <translation>Beberapa entri dalam %1 memiliki ID “%2”, jadi tidak jelas mana yang diubah. Beri masing-masing ID sendiri dalam berkas.</translation>
    </message>
    <message>
        <source>Changed by hand in %1: %2.</source>
        <translation>Diubah manual dalam %1: %2.</translation>
    </message>
    <message>
        <source>These changes were made for other records than %1 now holds, so they were not applied: %2.</source>
        <translation>Perubahan ini dibuat untuk entri yang berbeda dari isi %1 sekarang, jadi tidak diterapkan: %2.</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 ditambahkan</translation>
    </message>
    <message>
        <source>%1 of %2 confirmed</source>
        <translation>%1 milik %2 dikonfirmasi</translation>
    </message>
    <message>
        <source>%1 of %2 set to “%3”</source>
        <translation>%1 milik %2 diubah menjadi “%3”</translation>
    </message>
    <message>
        <source>%1 has two headers that differ only in case or spacing, so “%2” is called “%3” here.</source>
        <translation>%1 memiliki dua judul kolom yang hanya berbeda huruf besar atau spasi, jadi “%2” di sini disebut “%3”.</translation>
    </message>
    <message>
        <source>Several columns look like an ID (%1). Until you choose one, students go by their row numbers.</source>
        <translation>Beberapa kolom tampak seperti ID (%1). Sebelum Anda memilih satu, mahasiswa dikenali dari nomor barisnya.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, but it has “%3”. If they are the same, match them.</source>
        <translation>%1 tidak memiliki kolom “%2”, tetapi memiliki “%3”. Jika keduanya sama, cocokkan.</translation>
    </message>
    <message>
        <source>“%1” is “%2”</source>
        <translation>“%1” adalah “%2”</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Add it to the file, or match it with the header that it has there.</source>
        <translation>%1 tidak memiliki kolom “%2”. Tambahkan ke berkas, atau cocokkan dengan judulnya di sana.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>date</source>
        <translation>tanggal</translation>
    </message>
    <message>
        <source>number</source>
        <translation>angka</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>berurutan</translation>
    </message>
    <message>
        <source>category</source>
        <translation>kategori</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Jenis</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>Pada baris perintah: %1</translation>
    </message>
    <message>
        <source>It is a likely leak: filled in for past students but empty for the applicants, so probably recorded later.</source>
        <translation>Kolom ini diduga bocor: terisi untuk mahasiswa terdahulu tetapi kosong untuk pelamar, jadi mungkin dicatat belakangan.</translation>
    </message>
    <message>
        <source>It is a likely leak: filled in for only one of the two outcomes, so probably recorded later.</source>
        <translation>Kolom ini diduga bocor: hanya terisi untuk salah satu hasil studi, jadi mungkin dicatat belakangan.</translation>
    </message>
    <message>
        <source>It is a likely leak: by itself it gives away the outcome of %1% of past students, so it was probably recorded later.</source>
        <translation>Kolom ini diduga bocor: sendirian saja sudah mengungkap hasil studi %1% mahasiswa terdahulu, jadi mungkin dicatat belakangan.</translation>
    </message>
    <message>
        <source>The two files seem to be swapped: the outcome “%1” is filled in %2, which was given as the applicants, and not in %3. Swap them.</source>
        <translation>Kedua berkas tampaknya tertukar: hasil studi “%1” terisi di %2, yang diberikan sebagai pelamar, dan tidak di %3. Tukar keduanya.</translation>
    </message>
    <message>
        <source>Choose the column that says what became of the past students.</source>
        <translation>Pilih kolom yang memuat hasil studi mahasiswa terdahulu.</translation>
    </message>
    <message>
        <source>“%1” counts as both a success and a failure. Choose one of the two.</source>
        <translation>“%1” dihitung sekaligus berhasil dan gagal. Pilih salah satu.</translation>
    </message>
    <message>
        <source>No past student has the outcome “%1”, but some have “%2”. Say whether that is a success or a failure.</source>
        <translation>Tidak ada mahasiswa terdahulu dengan hasil studi “%1”, tetapi ada yang “%2”. Tentukan apakah itu berhasil atau gagal.</translation>
    </message>
    <message>
        <source>No past student has the outcome “%1”.</source>
        <translation>Tidak ada mahasiswa terdahulu dengan hasil studi “%1”.</translation>
    </message>
    <message>
        <source>Say which outcomes in %1 count as a success. It holds %2.</source>
        <translation>Tentukan hasil studi mana pada %1 yang dihitung berhasil. Isinya %2.</translation>
    </message>
    <message>
        <source>Say which of the other outcomes in %1 count as a failure: %2. Students with the rest are left out.</source>
        <translation>Tentukan hasil studi lain mana pada %1 yang dihitung gagal: %2. Mahasiswa dengan hasil selebihnya tidak dipakai.</translation>
    </message>
    <message>
        <source>Too few past students have a usable outcome: %1, where at least %2 are needed. Add the students of more years.</source>
        <translation>Terlalu sedikit mahasiswa terdahulu dengan hasil studi yang dapat dipakai: %1, padahal perlu minimal %2. Tambahkan mahasiswa dari tahun lain.</translation>
    </message>
    <message>
        <source>The past students have only one outcome in %1 (successes: %2, failures: %3), so there is nothing to tell apart. Add students with the other outcome, or check which values count as success and as failure.</source>
        <translation>Mahasiswa terdahulu hanya memiliki satu hasil studi pada %1 (berhasil: %2, gagal: %3), jadi tidak ada yang dapat dibedakan. Tambahkan mahasiswa dengan hasil lainnya, atau periksa nilai mana yang dihitung berhasil dan gagal.</translation>
    </message>
    <message>
        <source>Too few past students have one of the outcomes (successes: %1, failures: %2); at least %3 of each are needed. Add the students of more years.</source>
        <translation>Terlalu sedikit mahasiswa terdahulu pada salah satu hasil studi (berhasil: %1, gagal: %2); masing-masing perlu minimal %3. Tambahkan mahasiswa dari tahun lain.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>Past students whose outcome is neither a success nor a failure are left out, %1 in all: %2.</source>
        <translation>Mahasiswa terdahulu yang hasil studinya bukan berhasil maupun gagal tidak dipakai, seluruhnya %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no outcomes under “%2”. Choose a file of past students whose outcomes are known.</source>
        <translation>%1 tidak memuat hasil studi pada “%2”. Pilih berkas mahasiswa terdahulu yang hasil studinya diketahui.</translation>
    </message>
    <message>
        <source>%1 already holds outcomes under “%2”. They are not used; check that the two files are not swapped.</source>
        <translation>%1 sudah memuat hasil studi pada “%2”. Nilai itu tidak dipakai; pastikan kedua berkas tidak tertukar.</translation>
    </message>
    <message>
        <source>Leave %1 out</source>
        <translation>Jangan pakai %1</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, so its students have gaps there.</source>
        <translation>%1 tidak memiliki kolom “%2”, jadi nilai mahasiswanya di sana kosong.</translation>
    </message>
    <message>
        <source>Otherwise leave it out.</source>
        <translation>Jika tidak, jangan pakai kolom itu.</translation>
    </message>
    <message>
        <source>Otherwise give the applicants&apos; intake year.</source>
        <translation>Jika tidak, isi tahun angkatan pelamar.</translation>
    </message>
    <message>
        <source>In %1, a point is read as a decimal point, so “%2” is less than a thousand.</source>
        <translation>Pada %1, titik dibaca sebagai titik desimal, jadi “%2” kurang dari seribu.</translation>
    </message>
    <message>
        <source>The column “%1” of %2 is read as “%3”.</source>
        <translation>Kolom “%1” dari %2 dibaca sebagai “%3”.</translation>
    </message>
    <message>
        <source>%1 has “%2” (%3)</source>
        <translation>%1 bernilai “%2” (%3)</translation>
    </message>
    <message>
        <source>In %1, what lies %2 counts as a gap until you correct or confirm it: %3.</source>
        <translation>Pada %1, nilai yang %2 dianggap kosong sampai Anda mengoreksi atau mengonfirmasinya: %3.</translation>
    </message>
    <message>
        <source>“%1” may be “%2”</source>
        <translation>“%1” mungkin “%2”</translation>
    </message>
    <message>
        <source>In %1, %2. They stay apart unless you merge them.</source>
        <translation>Pada %1, %2. Semuanya tetap terpisah kecuali Anda menggabungkannya.</translation>
    </message>
    <message>
        <source>The order of %1 leaves out %2. Give every category its place, or merge it with another.</source>
        <translation>Urutan %1 tidak mencakup %2. Beri tiap kategori tempatnya, atau gabungkan dengan yang lain.</translation>
    </message>
    <message>
        <source>Put them last</source>
        <translation>Taruh di akhir</translation>
    </message>
    <message>
        <source>The categories of %1 have no order, so none is higher or lower. Put them in order first.</source>
        <translation>Kategori %1 tidak berurutan, jadi tidak ada yang lebih tinggi atau rendah. Urutkan dulu.</translation>
    </message>
    <message>
        <source>Let the models decide</source>
        <translation>Serahkan pada model</translation>
    </message>
    <message>
        <source>%1 is read as categories, so it can have no range, intervals or scale. Read it as numbers first.</source>
        <translation>%1 dibaca sebagai kategori, jadi tidak dapat memiliki rentang, interval, atau skala. Baca dulu sebagai angka.</translation>
    </message>
    <message>
        <source>Read it as numbers</source>
        <translation>Baca sebagai angka</translation>
    </message>
    <message>
        <source>The student with the ID “%1” is under both outcomes in %2, in rows %3 and %4. Remove the record that is wrong, or correct its ID.</source>
        <translation>Mahasiswa dengan ID “%1” tercatat dengan kedua hasil studi dalam %2, pada baris %3 dan %4. Hapus entri yang salah, atau koreksi ID-nya.</translation>
    </message>
    <message>
        <source>The ID “%1” occurs twice in %2, in rows %3 and %4. Remove one of the records, or correct its ID.</source>
        <translation>ID “%1” muncul dua kali dalam %2, pada baris %3 dan %4. Hapus salah satu entri, atau koreksi ID-nya.</translation>
    </message>
    <message>
        <source>The ID “%1” of an added record is already in %2. Give the record another ID.</source>
        <translation>ID “%1” pada entri tambahan sudah ada dalam %2. Beri entri itu ID lain.</translation>
    </message>
    <message>
        <source>Remove the record (%1)</source>
        <translation>Hapus entri (%1)</translation>
    </message>
    <message>
        <source>For students in more than one past file (%1 in all: %2), only the latest record counts. From oldest to latest, the files are %3.</source>
        <translation>Bagi mahasiswa yang ada di lebih dari satu berkas terdahulu (seluruhnya %1: %2), hanya entri terbaru yang dihitung. Urutan berkas dari yang terlama: %3.</translation>
    </message>
    <message>
        <source>added by hand</source>
        <translation>ditambahkan manual</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, baris %2</translation>
    </message>
    <message>
        <source>In %1, a record with no ID goes by its row in the file: %2.</source>
        <translation>Dalam %1, entri tanpa ID dikenali dari barisnya di berkas: %2.</translation>
    </message>
    <message>
        <source>It is sensitive (%1).</source>
        <translation>Kolom ini sensitif (%1).</translation>
    </message>
    <message>
        <source>It is marked as sensitive.</source>
        <translation>Kolom ini ditandai sensitif.</translation>
    </message>
    <message>
        <source>It is the ID.</source>
        <translation>Kolom ini adalah ID.</translation>
    </message>
    <message>
        <source>It is the outcome.</source>
        <translation>Kolom ini adalah hasil studi.</translation>
    </message>
    <message>
        <source>It is the intake.</source>
        <translation>Kolom ini adalah angkatan.</translation>
    </message>
    <message>
        <source>Only the applicants have it.</source>
        <translation>Hanya pelamar yang memilikinya.</translation>
    </message>
    <message>
        <source>It is empty for the past students.</source>
        <translation>Kolom ini kosong untuk mahasiswa terdahulu.</translation>
    </message>
    <message>
        <source>It is the same for all past students.</source>
        <translation>Nilainya sama untuk semua mahasiswa terdahulu.</translation>
    </message>
    <message>
        <source>Like a name or a phone number, it picks out single people and says nothing about others.</source>
        <translation>Seperti nama atau nomor telepon, kolom ini menunjuk orang tertentu dan tidak berarti apa pun bagi yang lain.</translation>
    </message>
    <message>
        <source>It seems only to number the rows.</source>
        <translation>Tampaknya kolom ini hanya nomor urut.</translation>
    </message>
    <message>
        <source>It holds dates or years, which move on with each intake. Derive an age from it, or use it as a year.</source>
        <translation>Kolom ini memuat tanggal atau tahun, yang bergeser tiap angkatan. Turunkan usia darinya, atau pakai sebagai tahun.</translation>
    </message>
    <message>
        <source>It restates %1, which is sensitive.</source>
        <translation>Kolom ini mengulang %1, yang sensitif.</translation>
    </message>
    <message>
        <source>It is a likely leak: the outcome is worked out from it.</source>
        <translation>Kolom ini diduga bocor: hasil studi dihitung darinya.</translation>
    </message>
    <message>
        <source>It is a likely leak, being derived from %1.</source>
        <translation>Kolom ini diduga bocor, karena diturunkan dari %1.</translation>
    </message>
    <message>
        <source>It is derived from %1, which is sensitive.</source>
        <translation>Kolom ini diturunkan dari %1, yang sensitif.</translation>
    </message>
    <message>
        <source>%1 cannot be a predictor. %2 Leave it out.</source>
        <translation>%1 tidak dapat menjadi prediktor. %2 Jangan pakai kolom ini.</translation>
    </message>
    <message>
        <source>%1 is used as you chose. %2</source>
        <translation>%1 dipakai sesuai pilihan Anda. %2</translation>
    </message>
    <message>
        <source>%1 is not used. %2</source>
        <translation>%1 tidak dipakai. %2</translation>
    </message>
    <message>
        <source>%1 is used. Check that your rules allow a choice that depends on age.</source>
        <translation>%1 dipakai. Pastikan aturan Anda membolehkan pemilihan yang bergantung pada usia.</translation>
    </message>
    <message>
        <source>No column is left to predict from. Choose at least one predictor.</source>
        <translation>Tidak ada kolom tersisa untuk memprediksi. Pilih minimal satu prediktor.</translation>
    </message>
    <message>
        <source>The values are right as they are</source>
        <translation>Nilainya sudah benar</translation>
    </message>
    <message>
        <source>%1 seems to have changed its scale: typical values are %2 for past students but %3 for the applicants. Rescale it, leave it out, or confirm that the values are right.</source>
        <translation>Skala %1 tampaknya berubah: nilai lazimnya %2 untuk mahasiswa terdahulu tetapi %3 untuk pelamar. Ubah skalanya, jangan pakai, atau konfirmasi bahwa nilainya benar.</translation>
    </message>
    <message>
        <source>Multiply the applicants&apos; values by %1</source>
        <translation>Kalikan nilai pelamar dengan %1</translation>
    </message>
    <message>
        <source>Divide the applicants&apos; values by %1</source>
        <translation>Bagi nilai pelamar dengan %1</translation>
    </message>
    <message>
        <source>%1 seems to have changed its scale: typical values are %2 in %3 but %4 in %5. Bring the files to one scale, leave it out, or confirm that the values are right.</source>
        <translation>Skala %1 tampaknya berubah: nilai lazimnya %2 di %3 tetapi %4 di %5. Samakan skala berkas, jangan pakai, atau konfirmasi bahwa nilainya benar.</translation>
    </message>
    <message>
        <source>%1 holds numbers for the past students but words for the applicants. Write both alike, or leave it out.</source>
        <translation>%1 berisi angka untuk mahasiswa terdahulu tetapi kata untuk pelamar. Samakan penulisannya, atau jangan pakai.</translation>
    </message>
    <message>
        <source>%1 has drifted: typical values are %2 for past students and %3 for the applicants.</source>
        <translation>%1 bergeser: nilai lazimnya %2 untuk mahasiswa terdahulu dan %3 untuk pelamar.</translation>
    </message>
    <message>
        <source>%1 seems to be written in another way: past students have %2, but the applicants have %3. Merge the categories that are the same, leave it out, or confirm that they are new.</source>
        <translation>%1 tampaknya ditulis dengan cara lain: mahasiswa terdahulu memiliki %2, tetapi pelamar memiliki %3. Gabungkan kategori yang sama, jangan pakai, atau konfirmasi bahwa kategorinya baru.</translation>
    </message>
    <message>
        <source>%1 has drifted: %2% of past students have “%3”, and %4% of the applicants.</source>
        <translation>%1 bergeser: %2% mahasiswa terdahulu bernilai “%3”, sedangkan pelamar %4%.</translation>
    </message>
    <message>
        <source>This record has no ID (%1).</source>
        <translation>Entri ini tidak memiliki ID (%1).</translation>
    </message>
    <message>
        <source>This record was added by hand.</source>
        <translation>Entri ini ditambahkan manual.</translation>
    </message>
    <message>
        <source>%1 was corrected by hand.</source>
        <translation>%1 dikoreksi manual.</translation>
    </message>
    <message>
        <source>Choose a file of past students whose outcomes are known.</source>
        <translation>Pilih berkas mahasiswa terdahulu yang hasil studinya diketahui.</translation>
    </message>
    <message>
        <source>%1 holds no past students. Choose a file with a row for each student below its header.</source>
        <translation>%1 tidak memuat mahasiswa terdahulu. Pilih berkas dengan satu baris per mahasiswa di bawah judul kolom.</translation>
    </message>
    <message>
        <source>%1 holds no applicants. Choose a file with a row for each applicant below its header.</source>
        <translation>%1 tidak memuat pelamar. Pilih berkas dengan satu baris per pelamar di bawah judul kolom.</translation>
    </message>
    <message>
        <source>Reading the columns</source>
        <translation>Membaca kolom</translation>
    </message>
    <message>
        <source>Comparing the files</source>
        <translation>Membandingkan berkas</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>jenis kelamin</translation>
    </message>
    <message>
        <source>race</source>
        <translation>ras</translation>
    </message>
    <message>
        <source>disability or special needs</source>
        <translation>disabilitas atau kebutuhan khusus</translation>
    </message>
    <message>
        <source>religion</source>
        <translation>agama</translation>
    </message>
    <message>
        <source>nationality</source>
        <translation>kewarganegaraan</translation>
    </message>
    <message>
        <source>marital status</source>
        <translation>status perkawinan</translation>
    </message>
    <message>
        <source>not a date</source>
        <translation>bukan tanggal</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>bukan angka</translation>
    </message>
    <message>
        <source>outside the allowed range</source>
        <translation>di luar rentang yang sah</translation>
    </message>
    <message>
        <source>far beyond the past values of %1 to %2</source>
        <translation>jauh di luar nilai terdahulu %1 hingga %2</translation>
    </message>
    <message>
        <source>In %1, what is %2 counts as a gap: %3.</source>
        <translation>Pada %1, nilai yang %2 dianggap kosong: %3.</translation>
    </message>
    <message>
        <source>In %1, spellings of one category were merged: %2.</source>
        <translation>Pada %1, ragam ejaan satu kategori digabungkan: %2.</translation>
    </message>
    <message>
        <source>In %1, nobody has %2, so there was nothing to merge.</source>
        <translation>Pada %1, tidak ada yang bernilai %2, jadi tidak ada yang digabungkan.</translation>
    </message>
    <message>
        <source>The numbers in %1 look like codes, so they are read as categories.</source>
        <translation>Angka pada %1 tampak seperti kode, jadi dibaca sebagai kategori.</translation>
    </message>
    <message>
        <source>In %1 of %2, “%3” could be the date %4 or %5, and no other value settles it. Say whether the day or the month comes first.</source>
        <translation>Pada %1 dalam %2, “%3” bisa berarti tanggal %4 atau %5, dan tidak ada nilai lain yang memastikannya. Tentukan apakah hari atau bulan yang ditulis dulu.</translation>
    </message>
    <message>
        <source>In %1 of %2, “%3” could be %4 or %5, and no other value settles it. Say whether the decimal mark is a point or a comma.</source>
        <translation>Pada %1 dalam %2, “%3” bisa berarti %4 atau %5, dan tidak ada nilai lain yang memastikannya. Tentukan apakah tanda desimalnya titik atau koma.</translation>
    </message>
    <message>
        <source>Day first: %1</source>
        <translation>Hari dulu: %1</translation>
    </message>
    <message>
        <source>Month first: %1</source>
        <translation>Bulan dulu: %1</translation>
    </message>
    <message>
        <source>Decimal point: it is %1</source>
        <translation>Titik desimal: berarti %1</translation>
    </message>
    <message>
        <source>Decimal comma: it is %1</source>
        <translation>Koma desimal: berarti %1</translation>
    </message>
    <message>
        <source>No better than luck</source>
        <translation>Tak lebih baik dari kebetulan</translation>
    </message>
    <message>
        <source>Even the best set-up did no better than luck: this data cannot tell applicants apart.</source>
        <translation>Konfigurasi terbaik pun tidak lebih baik dari kebetulan: data ini tidak dapat membedakan pelamar.</translation>
    </message>
    <message>
        <source>No other set-up beats the one in use (AUC %1; as the best of the table, that is optimistic).</source>
        <translation>Tidak ada konfigurasi lain yang mengungguli yang dipakai (AUC %1; sebagai yang terbaik dalam tabel, angka itu optimistis).</translation>
    </message>
    <message>
        <source>Another set-up is clearly better than the one in use (AUC %1). The best is “%2”, with an optimistic %3.</source>
        <translation>Ada konfigurasi lain yang jelas lebih baik daripada yang dipakai (AUC %1). Yang terbaik “%2”, dengan angka optimistis %3.</translation>
    </message>
    <message>
        <source>No set-up is shown to be better than the one in use (AUC %1). The highest is “%2”, with an optimistic %3.</source>
        <translation>Tidak ada konfigurasi yang terbukti lebih baik daripada yang dipakai (AUC %1). Yang tertinggi “%2”, dengan angka optimistis %3.</translation>
    </message>
    <message>
        <source>Could be luck</source>
        <translation>Bisa jadi kebetulan</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lebih baik</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Lebih buruk</translation>
    </message>
    <message>
        <source>Against: %1</source>
        <translation>Dibanding: %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Selisih</translation>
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
        <translation>p terkoreksi</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Temuan</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Akurasi</translation>
    </message>
    <message>
        <source>Paired t-tests</source>
        <translation>Uji t berpasangan</translation>
    </message>
    <message>
        <source>Trying set-up %1 of %2</source>
        <translation>Mencoba konfigurasi %1 dari %2</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Konfigurasi</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Presisi</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Kemiringan</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Konfigurasi</translation>
    </message>
    <message>
        <source>The best of several figures is partly luck. A slope near 1 means well calibrated chances.</source>
        <translation>Angka terbaik dari beberapa angka sebagian karena kebetulan. Kemiringan mendekati 1 berarti peluang terkalibrasi baik.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Galat</translation>
    </message>
    <message>
        <source>Build (ms)</source>
        <translation>Bangun (ms)</translation>
    </message>
    <message>
        <source>Predict (ms)</source>
        <translation>Prediksi (ms)</translation>
    </message>
    <message>
        <source>Memory (kB)</source>
        <translation>Memori (kB)</translation>
    </message>
    <message>
        <source>Timing model %1 of %2</source>
        <translation>Mengukur waktu model %1 dari %2</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Times are for building on all past students and predicting %1 of them, measured once on this computer. Memory is what the built model holds.</source>
        <translation>Waktu mencakup membangun model dari semua mahasiswa terdahulu dan memprediksi %1 di antaranya, diukur sekali di komputer ini. Memori adalah yang dipakai model jadi.</translation>
    </message>
    <message>
        <source>%1 is the most accurate single model (%2%; as the best of the table, that is optimistic).</source>
        <translation>%1 adalah model tunggal paling akurat (%2%; sebagai yang terbaik dalam tabel, angka itu optimistis).</translation>
    </message>
    <message>
        <source>%1 is right for %2% of the held-out students.</source>
        <translation>%1 tepat untuk %2% mahasiswa yang disisihkan.</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriteria</translation>
    </message>
    <message>
        <source>Against each model</source>
        <translation>Dibanding tiap model</translation>
    </message>
    <message>
        <source>Current practice counts as expecting every student to succeed. A pair is a predicted success and a predicted failure; 99% must be in order by their ELECTRE levels.</source>
        <translation>Praktik saat ini dianggap mengharapkan semua mahasiswa berhasil. Satu pasangan terdiri atas satu prediksi berhasil dan satu prediksi gagal; 99% harus urut menurut tingkat ELECTRE-nya.</translation>
    </message>
    <message>
        <source>The ensemble meets %1 of the 3 published criteria, with a mean accuracy of %2%.</source>
        <translation>Ansambel memenuhi %1 dari 3 kriteria publikasi, dengan rata-rata akurasi %2%.</translation>
    </message>
    <message>
        <source>Shuffling each predictor in fold %1 of %2</source>
        <translation>Mengacak tiap prediktor pada lipatan %1 dari %2</translation>
    </message>
    <message>
        <source>Mean chance of success</source>
        <translation>Rata-rata peluang berhasil</translation>
    </message>
    <message>
        <source>The commonest values</source>
        <translation>Nilai yang paling sering</translation>
    </message>
    <message>
        <source>Mean chance</source>
        <translation>Rata-rata peluang</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Pengaruh</translation>
    </message>
    <message>
        <source>Tracing each predictor&apos;s effect</source>
        <translation>Menelusuri pengaruh tiap prediktor</translation>
    </message>
    <message>
        <source>Importance is the AUC lost on held-out students when the predictor is shuffled; alike predictors cover for each other.</source>
        <translation>Kepentingan adalah AUC yang hilang pada mahasiswa yang disisihkan jika prediktor diacak; prediktor yang mirip saling menutupi.</translation>
    </message>
    <message>
        <source>An effect is the mean chance if everyone had that value. It shows what the models do, not what causes success.</source>
        <translation>Pengaruh adalah rata-rata peluang seandainya semua orang bernilai itu. Ini menunjukkan perilaku model, bukan penyebab keberhasilan.</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Kepentingan</translation>
    </message>
    <message>
        <source>%1 matters most: shuffling it costs %2 of AUC on held-out students.</source>
        <translation>%1 paling penting: mengacaknya menurunkan AUC sebesar %2 pada mahasiswa yang disisihkan.</translation>
    </message>
    <message>
        <source>%1 is unknown</source>
        <translation>%1 tidak diketahui</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Dipilih</translation>
    </message>
    <message>
        <source>Putting the tree into words</source>
        <translation>Menuliskan aturan pohon</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Simpul</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>On held-out students such a tree is right for %1%, with an AUC of %2 (rules in this one: %3).</source>
        <translation>Pada mahasiswa yang disisihkan, pohon seperti ini tepat untuk %1%, dengan AUC %2 (aturan dalam pohon ini: %3).</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>The tree has no node %1. Choose one from 1 to %2.</source>
        <translation>Pohon tidak memiliki simpul %1. Pilih dari 1 hingga %2.</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropi</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Gain ratio</source>
        <translation>Rasio gain</translation>
    </message>
    <message>
        <source>Gini gain</source>
        <translation>Gain Gini</translation>
    </message>
    <message>
        <source>All at this node</source>
        <translation>Semua pada simpul ini</translation>
    </message>
    <message>
        <source>Entropy and gain</source>
        <translation>Entropi dan gain</translation>
    </message>
    <message>
        <source>Each predictor&apos;s gain stands beside its first group. The gain ratio of a number allows for the choice of its threshold. CART chooses by the Gini gain.</source>
        <translation>Gain tiap prediktor tercantum di samping kelompok pertamanya. Rasio gain suatu angka memperhitungkan pemilihan ambangnya. CART memilih menurut gain Gini.</translation>
    </message>
    <message>
        <source>Node %1: chance %2% (%3 of %4)</source>
        <translation>Simpul %1: peluang %2% (%3 dari %4)</translation>
    </message>
    <message>
        <source>judged by %1</source>
        <translation>dinilai dengan %1</translation>
    </message>
    <message>
        <source>%1 inner folds</source>
        <translation>%1 lipatan dalam</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>mempertahankan %1</translation>
    </message>
    <message>
        <source>correlation from %1</source>
        <translation>korelasi mulai %1</translation>
    </message>
    <message>
        <source>min-max scaling</source>
        <translation>penskalaan min-maks</translation>
    </message>
    <message>
        <source>no rows with gaps</source>
        <translation>tanpa baris bersel kosong</translation>
    </message>
    <message>
        <source>gaps not flagged</source>
        <translation>sel kosong tidak ditandai</translation>
    </message>
    <message>
        <source>no outliers over %1</source>
        <translation>tanpa pencilan di atas %1</translation>
    </message>
    <message>
        <source>no Cook&apos;s distances over %1</source>
        <translation>tanpa jarak Cook di atas %1</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Buruk</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Cukup</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Baik</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Sangat baik</translation>
    </message>
    <message>
        <source>No selection</source>
        <translation>Tanpa seleksi</translation>
    </message>
    <message>
        <source>Forward selection</source>
        <translation>Seleksi maju</translation>
    </message>
    <message>
        <source>Backward elimination</source>
        <translation>Eliminasi mundur</translation>
    </message>
    <message>
        <source>Pearson correlation</source>
        <translation>Korelasi Pearson</translation>
    </message>
    <message>
        <source>Recursive elimination</source>
        <translation>Eliminasi rekursif</translation>
    </message>
    <message>
        <source>PCC-RFE</source>
        <translation>PCC-RFE</translation>
    </message>
    <message>
        <source>No resampling</source>
        <translation>Tanpa resampling</translation>
    </message>
    <message>
        <source>Oversampling</source>
        <translation>Oversampling</translation>
    </message>
    <message>
        <source>Undersampling</source>
        <translation>Undersampling</translation>
    </message>
    <message>
        <source>Over- and undersampling</source>
        <translation>Over- dan undersampling</translation>
    </message>
    <message>
        <source>Default models</source>
        <translation>Model bawaan</translation>
    </message>
    <message>
        <source>Best, so optimistic</source>
        <translation>Terbaik, jadi optimistis</translation>
    </message>
    <message>
        <source>The imbalance ratio is %1 (successes: %2, failures: %3).</source>
        <translation>Rasio ketimpangannya %1 (berhasil: %2, gagal: %3).</translation>
    </message>
    <message>
        <source>Taught</source>
        <translation>Dilatih</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Disisihkan</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>Log loss by pass</source>
        <translation>Log loss per epoch</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Kurva belajar</translation>
    </message>
    <message>
        <source>Passes over the students</source>
        <translation>Epoch (lintasan atas mahasiswa)</translation>
    </message>
    <message>
        <source>Log loss (lower is better)</source>
        <translation>Log loss (makin rendah makin baik)</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Dipertahankan</translation>
    </message>
    <message>
        <source>It is taught on 85% of its students, and stops when the loss on the 15% that were set aside no longer falls.</source>
        <translation>Model dilatih pada 85% mahasiswanya, dan berhenti saat loss pada 15% yang disisihkan tidak lagi turun.</translation>
    </message>
    <message>
        <source>The perceptron kept its weights from pass %1 of %2. Its AUC on held-out students is %3.</source>
        <translation>Perceptron mempertahankan bobot dari epoch %1 dari %2. AUC-nya pada mahasiswa yang disisihkan %3.</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% dari</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% hingga</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Interval</translation>
    </message>
    <message>
        <source>Real outcome</source>
        <translation>Hasil nyata</translation>
    </message>
    <message>
        <source>Predicted success</source>
        <translation>Diprediksi berhasil</translation>
    </message>
    <message>
        <source>Predicted failure</source>
        <translation>Diprediksi gagal</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriks konfusi</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ansambel</translation>
    </message>
    <message>
        <source>%1: on held-out students the AUC is %2 (likely %3 to %4), and %5% of the predictions are right.</source>
        <translation>%1: pada mahasiswa yang disisihkan AUC-nya %2 (kisaran %3 hingga %4), dan %5% prediksinya tepat.</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>TTTT-BB-HH</translation>
    </message>
    <message>
        <source>The models use no column “%1”. They use: %2.</source>
        <translation>Model tidak memakai kolom “%1”. Yang dipakai: %2.</translation>
    </message>
    <message>
        <source>Give at least one of the student&apos;s values.</source>
        <translation>Isi minimal satu nilai mahasiswa itu.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Prediksi</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>This student gets %1% of the models&apos; weighted votes.</source>
        <translation>Mahasiswa ini mendapat %1% suara berbobot dari model.</translation>
    </message>
    <message>
        <source>This student&apos;s chance of success is about %1%.</source>
        <translation>Peluang berhasil mahasiswa ini sekitar %1%.</translation>
    </message>
    <message>
        <source>Some values are blank or unusual; see the notes.</source>
        <translation>Sebagian nilai kosong atau tak lazim; lihat catatan.</translation>
    </message>
    <message>
        <source>Score against predictors</source>
        <translation>Skor menurut jumlah prediktor</translation>
    </message>
    <message>
        <source>Number of predictors</source>
        <translation>Jumlah prediktor</translation>
    </message>
    <message>
        <source>AUC on the inner folds</source>
        <translation>AUC pada lipatan dalam</translation>
    </message>
    <message>
        <source>The strongest correlations</source>
        <translation>Korelasi terkuat</translation>
    </message>
    <message>
        <source>Correlation with the outcome</source>
        <translation>Korelasi dengan hasil studi</translation>
    </message>
    <message>
        <source>Choose a way to select predictors.</source>
        <translation>Pilih cara menyeleksi prediktor.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Jumlah</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Tak dipakai</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prediktor</translation>
    </message>
    <message>
        <source>%1 keeps %2 of %3. With it, the AUC on held-out students is %4.</source>
        <translation>%1 mempertahankan %2 dari %3. Dengannya, AUC pada mahasiswa yang disisihkan %4.</translation>
    </message>
    <message>
        <source>Fill with the mean, or the median if skewed</source>
        <translation>Isi dengan rata-rata, atau median jika menceng</translation>
    </message>
    <message>
        <source>Fill with the mean</source>
        <translation>Isi dengan rata-rata</translation>
    </message>
    <message>
        <source>Fill with the median</source>
        <translation>Isi dengan median</translation>
    </message>
    <message>
        <source>Fill with the commonest value</source>
        <translation>Isi dengan nilai tersering</translation>
    </message>
    <message>
        <source>Fill, and tell the models where</source>
        <translation>Isi, dan beri tahu model letaknya</translation>
    </message>
    <message>
        <source>Fill, without telling the models where</source>
        <translation>Isi, tanpa memberi tahu model letaknya</translation>
    </message>
    <message>
        <source>Leave rows with gaps out of training</source>
        <translation>Keluarkan baris bersel kosong dari pelatihan</translation>
    </message>
    <message>
        <source>Fill as chosen for each column</source>
        <translation>Isi sesuai pilihan tiap kolom</translation>
    </message>
    <message>
        <source>The past students&apos; predictors have no gaps, so there is nothing to compare.</source>
        <translation>Prediktor mahasiswa terdahulu tidak memiliki sel kosong, jadi tidak ada yang dibandingkan.</translation>
    </message>
    <message>
        <source>There is nothing to compare yet. Add a set-up whose models or preparation differ from those in use.</source>
        <translation>Belum ada yang dapat dibandingkan. Tambahkan konfigurasi yang model atau persiapannya berbeda dari yang dipakai.</translation>
    </message>
    <message>
        <source>Additive model</source>
        <translation>Model aditif</translation>
    </message>
    <message>
        <source>Adds up points too, but lets each number follow a curve and learns how far to trust each predictor.</source>
        <translation>Juga menjumlahkan poin, tetapi tiap angka boleh mengikuti kurva, dan model belajar seberapa jauh tiap prediktor dapat dipercaya.</translation>
    </message>
    <message>
        <source>Segments of each curve</source>
        <translation>Ruas tiap kurva</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Regresi logistik</translation>
    </message>
    <message>
        <source>Adds up points for each predictor, and is careful with categories that few students share.</source>
        <translation>Menjumlahkan poin tiap prediktor, dan berhati-hati pada kategori yang mahasiswanya sedikit.</translation>
    </message>
    <message>
        <source>The model %1 has no setting &quot;%2&quot;. Its settings: %3.</source>
        <translation>Model %1 tidak memiliki pengaturan &quot;%2&quot;. Pengaturannya: %3.</translation>
    </message>
    <message>
        <source>Set %1.%2 to a whole number from %3 to %4.</source>
        <translation>Isi %1.%2 dengan bilangan bulat dari %3 hingga %4.</translation>
    </message>
    <message>
        <source>Set %1.%2 to a number from %3 to %4.</source>
        <translation>Isi %1.%2 dengan angka dari %3 hingga %4.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;. Choose from: %2.</source>
        <translation>Tidak ada model &quot;%1&quot;. Pilih dari: %2.</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naive Bayes</translation>
    </message>
    <message>
        <source>Weighs each predictor&apos;s evidence on its own, as if the predictors had nothing to do with each other.</source>
        <translation>Menimbang bukti tiap prediktor sendiri-sendiri, seolah-olah prediktor tidak saling berkaitan.</translation>
    </message>
    <message>
        <source>Students added to each category&apos;s count</source>
        <translation>Mahasiswa tambahan pada hitungan tiap kategori</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Tetangga terdekat</translation>
    </message>
    <message>
        <source>Finds the past students who were most alike, and counts how many of them succeeded.</source>
        <translation>Mencari mahasiswa terdahulu yang paling mirip, lalu menghitung berapa yang berhasil.</translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation>Tetangga (k)</translation>
    </message>
    <message>
        <source>Most past students to search among</source>
        <translation>Maksimum mahasiswa terdahulu yang ditelusuri</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>Perceptron multilapis</translation>
    </message>
    <message>
        <source>A small neural network that learns which mixtures of predictors go with success, and stops before it learns noise.</source>
        <translation>Jaringan saraf kecil yang mempelajari paduan prediktor mana yang menyertai keberhasilan, dan berhenti sebelum mempelajari derau.</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>Unit tersembunyi</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Laju belajar</translation>
    </message>
    <message>
        <source>Penalty on large weights</source>
        <translation>Penalti bobot besar</translation>
    </message>
    <message>
        <source>Most passes over the students</source>
        <translation>Epoch maksimum</translation>
    </message>
    <message>
        <source>Passes without progress before it stops</source>
        <translation>Epoch tanpa kemajuan sebelum berhenti</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>Support vector machine</translation>
    </message>
    <message>
        <source>Draws a smooth border between the students who succeeded and those who did not.</source>
        <translation>Menarik batas yang mulus antara mahasiswa yang berhasil dan yang tidak.</translation>
    </message>
    <message>
        <source>Cost of a mistake (C)</source>
        <translation>Biaya kesalahan (C)</translation>
    </message>
    <message>
        <source>Sharpness of the kernel</source>
        <translation>Ketajaman kernel</translation>
    </message>
    <message>
        <source>Most past students to solve exactly</source>
        <translation>Maksimum mahasiswa untuk solusi eksak</translation>
    </message>
    <message>
        <source>Bagged C4.5</source>
        <translation>C4.5 dengan bagging</translation>
    </message>
    <message>
        <source>Averages C4.5 trees, each grown on a different sample of the past students.</source>
        <translation>Merata-ratakan pohon C4.5, masing-masing dibangun dari sampel mahasiswa terdahulu yang berbeda.</translation>
    </message>
    <message>
        <source>Number of trees</source>
        <translation>Jumlah pohon</translation>
    </message>
    <message>
        <source>Boosted C4.5 (AdaBoost)</source>
        <translation>C4.5 dengan AdaBoost</translation>
    </message>
    <message>
        <source>Lets C4.5 trees vote, each grown with more weight on the students whom those before it got wrong.</source>
        <translation>Pohon-pohon C4.5 memberi suara, masing-masing dibangun dengan bobot lebih pada mahasiswa yang keliru diprediksi pohon sebelumnya.</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <translation>Gradient boosting</translation>
    </message>
    <message>
        <source>Adds up many small decision trees, each correcting a little of what those before it got wrong.</source>
        <translation>Menjumlahkan banyak pohon keputusan kecil, masing-masing memperbaiki sedikit kekeliruan pohon sebelumnya.</translation>
    </message>
    <message>
        <source>Number of trees (0 finds the best number)</source>
        <translation>Jumlah pohon (0 mencari jumlah terbaik)</translation>
    </message>
    <message>
        <source>Most questions in a row</source>
        <translation>Maksimum pertanyaan berurutan</translation>
    </message>
    <message>
        <source>C4.5 decision tree</source>
        <translation>Pohon keputusan C4.5</translation>
    </message>
    <message>
        <source>Sorts students into groups by the questions that tell most about the outcome, with a branch for each answer.</source>
        <translation>Memilah mahasiswa dengan pertanyaan yang paling menjelaskan hasil studi, dengan satu cabang untuk tiap jawaban.</translation>
    </message>
    <message>
        <source>Choose questions by gain ratio, not gain</source>
        <translation>Pilih pertanyaan menurut rasio gain, bukan gain</translation>
    </message>
    <message>
        <source>Group numbers into Sturges intervals</source>
        <translation>Kelompokkan angka dalam interval Sturges</translation>
    </message>
    <message>
        <source>Fewest students in a group</source>
        <translation>Minimum mahasiswa per kelompok</translation>
    </message>
    <message>
        <source>Prune the tree</source>
        <translation>Pangkas pohon</translation>
    </message>
    <message>
        <source>Pruning confidence (lower prunes more)</source>
        <translation>Keyakinan pemangkasan (makin rendah makin dipangkas)</translation>
    </message>
    <message>
        <source>CART decision tree</source>
        <translation>Pohon keputusan CART</translation>
    </message>
    <message>
        <source>Sorts students into groups by a series of yes-or-no questions, and gives each group its success rate.</source>
        <translation>Memilah mahasiswa dengan serangkaian pertanyaan ya atau tidak, lalu memberi tiap kelompok angka keberhasilannya.</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 maksimal %2</translation>
    </message>
    <message>
        <source>%1 is over %2</source>
        <translation>%1 di atas %2</translation>
    </message>
    <message>
        <source>%1 is over %2 and at most %3</source>
        <translation>%1 di atas %2 dan maksimal %3</translation>
    </message>
    <message>
        <source>%1 is a category that no past student had</source>
        <translation>%1 berupa kategori yang tidak ada pada mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>%1 is one of: %2</source>
        <translation>%1 salah satu dari: %2</translation>
    </message>
    <message>
        <source>Enhanced C4.5</source>
        <translation>C4.5 yang ditingkatkan</translation>
    </message>
    <message>
        <source>Averages C4.5 trees, each counting as much as it is accurate on past students whom it did not see.</source>
        <translation>Merata-ratakan pohon C4.5, masing-masing dibobot menurut akurasinya pada mahasiswa terdahulu yang tidak dilihatnya.</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Random forest</translation>
    </message>
    <message>
        <source>Averages hundreds of decision trees, each grown on a different sample of the past students.</source>
        <translation>Merata-ratakan ratusan pohon keputusan, masing-masing dibangun dari sampel mahasiswa terdahulu yang berbeda.</translation>
    </message>
    <message>
        <source>Largest group that is not split further</source>
        <translation>Kelompok terbesar yang tidak dipecah lagi</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1; dan %2</translation>
    </message>
    <message>
        <source>Everyone&apos;s chance of success is %1% (%2 of %3 succeeded).</source>
        <translation>Peluang berhasil semua orang %1% (%2 dari %3 berhasil).</translation>
    </message>
    <message>
        <source>If %1, then the chance of success is %2% (%3 of %4 succeeded).</source>
        <translation>Jika %1, maka peluang berhasilnya %2% (%3 dari %4 berhasil).</translation>
    </message>
    <message>
        <source>No model is chosen. Choose at least one.</source>
        <translation>Belum ada model yang dipilih. Pilih minimal satu.</translation>
    </message>
    <message>
        <source>None of the chosen models can promise that a better value never lowers a chance. Add one that can, such as logistic regression.</source>
        <translation>Tidak ada model terpilih yang menjamin nilai lebih baik tidak akan menurunkan peluang. Tambahkan yang dapat menjaminnya, misalnya regresi logistik.</translation>
    </message>
    <message>
        <source>Learning from all past students</source>
        <translation>Belajar dari semua mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Select predictors on 2 to %1 inner folds.</source>
        <translation>Seleksi prediktor dengan 2 hingga %1 lipatan dalam.</translation>
    </message>
    <message>
        <source>The number of predictors to keep cannot be negative, and the least correlation must be from 0 to 1.</source>
        <translation>Jumlah prediktor yang dipertahankan tidak boleh negatif, dan korelasi minimal harus dari 0 hingga 1.</translation>
    </message>
    <message>
        <source>Testing on the latest intake needs a year column with at least two different years. Name one, or use folds.</source>
        <translation>Pengujian pada angkatan terbaru memerlukan kolom tahun dengan minimal dua tahun berbeda. Sebutkan kolomnya, atau pakai lipatan.</translation>
    </message>
    <message>
        <source>The latest intake, %1, is too small to test on (successes: %2, failures: %3; at least %4 of each are needed). Use folds.</source>
        <translation>Angkatan terbaru, %1, terlalu kecil untuk pengujian (berhasil: %2, gagal: %3; masing-masing perlu minimal %4). Pakai lipatan.</translation>
    </message>
    <message>
        <source>Use from %1 to %2 folds.</source>
        <translation>Pakai %1 hingga %2 lipatan.</translation>
    </message>
    <message>
        <source>Use from %1 to %2 hold-out runs.</source>
        <translation>Pakai %1 hingga %2 putaran uji sisih.</translation>
    </message>
    <message>
        <source>Preparing the past students</source>
        <translation>Menyiapkan data mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Testing the models on students that they have not seen</source>
        <translation>Menguji model pada mahasiswa yang belum dilihatnya</translation>
    </message>
    <message>
        <source>On past students the models did no better than luck could (AUC %1): this data cannot tell applicants apart. Do not rely on the order.</source>
        <translation>Pada mahasiswa terdahulu, model tidak lebih baik dari kebetulan (AUC %1): data ini tidak dapat membedakan pelamar. Jangan andalkan urutannya.</translation>
    </message>
    <message>
        <source>Weighing the models</source>
        <translation>Membobot model</translation>
    </message>
    <message>
        <source>No better than luck: this data cannot tell applicants apart.</source>
        <translation>Tidak lebih baik dari kebetulan: data ini tidak dapat membedakan pelamar.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Bobot</translation>
    </message>
    <message>
        <source>The %1 past students were dealt into %2 folds, and each fold was predicted by models that had learned from the others.</source>
        <translation>Sebanyak %1 mahasiswa terdahulu dibagi ke dalam %2 lipatan, dan tiap lipatan diprediksi oleh model yang belajar dari lipatan lain.</translation>
    </message>
    <message>
        <source>The models learned from a random 80% to 85% of the past students and predicted the rest (runs: %2; students: %1).</source>
        <translation>Model belajar dari 80% hingga 85% mahasiswa terdahulu yang diambil acak, lalu memprediksi sisanya (putaran: %2; mahasiswa: %1).</translation>
    </message>
    <message>
        <source>The models learned from 70% of the past students, were weighed on 15% and tested on the last 15%, %1 students.</source>
        <translation>Model belajar dari 70% mahasiswa terdahulu, dibobot pada 15%, dan diuji pada 15% terakhir, yaitu %1 mahasiswa.</translation>
    </message>
    <message>
        <source>The models learned from the earlier intakes and were tested on the %1 students of the latest.</source>
        <translation>Model belajar dari angkatan sebelumnya dan diuji pada %1 mahasiswa angkatan terbaru.</translation>
    </message>
    <message>
        <source>Too few past students are left to learn from (successes: %1, failures: %2). Keep more of them in training, for example by filling gaps in.</source>
        <translation>Terlalu sedikit mahasiswa terdahulu yang tersisa untuk dipelajari (berhasil: %1, gagal: %2). Pertahankan lebih banyak dalam pelatihan, misalnya dengan mengisi sel kosong.</translation>
    </message>
    <message>
        <source>Tie at the cut: the same level and chance as others, so the order of the IDs decides.</source>
        <translation>Seri di garis batas: tingkat dan peluangnya sama dengan yang lain, jadi urutan ID yang menentukan.</translation>
    </message>
    <message>
        <source>There is a tie at the cut: %1 have the same level and chance, and there is room for %2 of them. The order of their IDs decides, unless the committee overrides it.</source>
        <translation>Ada seri di garis batas: %1 memiliki tingkat dan peluang yang sama, dan jatahnya cukup untuk %2 di antaranya. Urutan ID yang menentukan, kecuali komite memakai diskresi.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Check its spelling in the criteria, rules, quotas and costs.</source>
        <translation>%1 tidak memiliki kolom “%2”. Periksa ejaannya dalam kriteria, aturan, kuota, dan biaya.</translation>
    </message>
    <message>
        <source>The column “%1” must hold numbers here, but %2 has “%3”. Correct that value, or choose another column.</source>
        <translation>Kolom “%1” di sini harus berisi angka, tetapi %2 bernilai “%3”. Koreksi nilai itu, atau pilih kolom lain.</translation>
    </message>
    <message>
        <source>The thresholds of the criterion “%1” are out of order. The tie (q) must be at least 0, the clear lead (p) at least the tie, and the veto (v) at least the clear lead.</source>
        <translation>Ambang kriteria “%1” tidak urut. Ambang seri (q) harus minimal 0, ambang unggul (p) minimal sebesar ambang seri, dan veto (v) minimal sebesar ambang unggul.</translation>
    </message>
    <message>
        <source>A criterion has no name. Give it its column&apos;s.</source>
        <translation>Ada kriteria tanpa nama. Beri nama sesuai kolomnya.</translation>
    </message>
    <message>
        <source>The criterion “%1” is listed twice. Keep one of them.</source>
        <translation>Kriteria “%1” tercantum dua kali. Sisakan satu.</translation>
    </message>
    <message>
        <source>The criterion “%1” cannot have the weight %2. Give it a weight above 0, or 0 to leave it out.</source>
        <translation>Kriteria “%1” tidak dapat berbobot %2. Beri bobot di atas 0, atau 0 agar tidak dipakai.</translation>
    </message>
    <message>
        <source>There is nothing to rank by. Give at least one criterion a weight above 0.</source>
        <translation>Tidak ada dasar pemeringkatan. Beri minimal satu kriteria bobot di atas 0.</translation>
    </message>
    <message>
        <source>The criteria put the lowest chance of success first. If that is not meant, set the direction of “chance” to the highest.</source>
        <translation>Kriteria mendahulukan peluang berhasil terendah. Jika bukan itu maksudnya, atur arah “chance” ke yang tertinggi.</translation>
    </message>
    <message>
        <source>A chance runs from 0 to 1, so the thresholds of “chance” are read as percentage points.</source>
        <translation>Peluang berkisar dari 0 hingga 1, jadi ambang “chance” dibaca sebagai poin persentase.</translation>
    </message>
    <message>
        <source>places: %1</source>
        <translation>jatah: %1</translation>
    </message>
    <message>
        <source>budget: %1</source>
        <translation>anggaran: %1</translation>
    </message>
    <message>
        <source>selected by override: %1</source>
        <translation>terpilih lewat diskresi: %1</translation>
    </message>
    <message>
        <source>The overrides ask for more than there is to give (%1). Remove one, or raise the limit.</source>
        <translation>Diskresi melebihi yang tersedia (%1). Hapus salah satunya, atau naikkan batas.</translation>
    </message>
    <message>
        <source>These quotas cannot be met together (%1): %2. Loosen one of them.</source>
        <translation>Kuota ini tidak dapat dipenuhi bersamaan (%1): %2. Longgarkan salah satunya.</translation>
    </message>
    <message>
        <source>The quota %1 cannot be met (eligible in the group: %2; %3). Loosen it.</source>
        <translation>Kuota %1 tidak dapat dipenuhi (memenuhi syarat dalam kelompok: %2; %3). Longgarkan kuota itu.</translation>
    </message>
    <message>
        <source>The search reached its limit without finding a way to meet all the quotas. Remove or loosen some of them.</source>
        <translation>Pencarian mencapai batasnya tanpa menemukan cara memenuhi semua kuota. Hapus atau longgarkan sebagian.</translation>
    </message>
    <message>
        <source>The past students have no column “%1” to compare choosing by marks on. Name a column that both files have.</source>
        <translation>Mahasiswa terdahulu tidak memiliki kolom “%1” sebagai pembanding pemilihan menurut nilai. Sebutkan kolom yang ada di kedua berkas.</translation>
    </message>
    <message>
        <source>More than %1 people have different chances, so they are ordered by the ensemble&apos;s chance, which stands in for their ELECTRE level.</source>
        <translation>Lebih dari %1 orang memiliki peluang berbeda, jadi mereka diurutkan menurut peluang ansambel, sebagai pengganti tingkat ELECTRE.</translation>
    </message>
    <message>
        <source>Places, quotas and the waiting list cannot be below 0, and a budget lies between 0 and %1.</source>
        <translation>Jatah, kuota, dan daftar tunggu tidak boleh di bawah 0, dan anggaran harus antara 0 dan %1.</translation>
    </message>
    <message>
        <source>A budget needs the column that holds each applicant&apos;s cost.</source>
        <translation>Anggaran memerlukan kolom yang memuat biaya tiap pelamar.</translation>
    </message>
    <message>
        <source>Costs count only against a budget. Give the budget too.</source>
        <translation>Biaya hanya dihitung terhadap anggaran. Isi juga anggarannya.</translation>
    </message>
    <message>
        <source>Quotas, overrides and declined offers need places to give out. Give the number of places or a budget.</source>
        <translation>Kuota, diskresi, dan tawaran yang ditolak memerlukan jatah untuk dibagikan. Isi jumlah jatah atau anggaran.</translation>
    </message>
    <message>
        <source>The rule on “%1” lists no values. Choose at least one.</source>
        <translation>Aturan pada “%1” tidak mencantumkan nilai. Pilih minimal satu.</translation>
    </message>
    <message>
        <source>Also fails the rule “%1”.</source>
        <translation>Juga tidak memenuhi aturan “%1”.</translation>
    </message>
    <message>
        <source>The rule “%1” lets %2 through without a usable value. Check this before any offer is made.</source>
        <translation>Aturan “%1” meloloskan %2 tanpa nilai yang dapat dipakai. Periksa sebelum memberi tawaran.</translation>
    </message>
    <message>
        <source>The rule “%1” has no usable value for %2. Nobody is selected without one: fill it in or confirm it, or override.</source>
        <translation>Aturan “%1” tidak memiliki nilai yang dapat dipakai untuk %2. Tidak ada yang dipilih tanpa nilai itu: isi atau konfirmasi, atau pakai diskresi.</translation>
    </message>
    <message>
        <source>No usable value for the rule “%1”.</source>
        <translation>Tidak ada nilai yang dapat dipakai untuk aturan “%1”.</translation>
    </message>
    <message>
        <source>%1 has the cost %2 in the column “%3”. Correct it.</source>
        <translation>%1 memiliki biaya %2 pada kolom “%3”. Koreksi nilainya.</translation>
    </message>
    <message>
        <source>No cost in %1.</source>
        <translation>Tidak ada biaya pada %1.</translation>
    </message>
    <message>
        <source>The column “%1” gives no cost for %2. Nobody is selected without one: fill it in.</source>
        <translation>Kolom “%1” tidak memuat biaya untuk %2. Tidak ada yang dipilih tanpa biaya: isi dulu.</translation>
    </message>
    <message>
        <source>The override for %1 needs the name of whoever decided it, and a reason.</source>
        <translation>Diskresi untuk %1 memerlukan nama pemutusnya dan alasan.</translation>
    </message>
    <message>
        <source>%1 has two overrides. Keep one of them.</source>
        <translation>%1 memiliki dua diskresi. Sisakan satu.</translation>
    </message>
    <message>
        <source>%1 cannot be paid from the budget without a cost. Fill it in under “%2”, or remove the override.</source>
        <translation>%1 tidak dapat didanai dari anggaran tanpa biaya. Isi pada “%2”, atau hapus diskresinya.</translation>
    </message>
    <message>
        <source>Fails the rule “%1”.</source>
        <translation>Tidak memenuhi aturan “%1”.</translation>
    </message>
    <message>
        <source>No value for %1, so counts towards no quota on it.</source>
        <translation>Tidak ada nilai untuk %1, jadi tidak dihitung dalam kuota kolom itu.</translation>
    </message>
    <message>
        <source>The quotas on “%1” do not count %2, for want of a value.</source>
        <translation>Kuota pada “%1” tidak menghitung %2, karena nilainya tidak ada.</translation>
    </message>
    <message>
        <source>%1 has no applicant with the ID “%2”. Correct or remove the override or the declined offer that names it.</source>
        <translation>%1 tidak memuat pelamar dengan ID “%2”. Koreksi atau hapus diskresi atau penolakan tawaran yang menyebutnya.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Its columns are: %3.</source>
        <translation>%1 tidak memiliki kolom “%2”. Kolomnya: %3.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has no ID. Give it one, or remove the row.</source>
        <translation>Baris %1 dalam %2 tidak memiliki ID. Beri ID, atau hapus barisnya.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 of %3 have the same ID, “%4”. Correct it, or remove one of them.</source>
        <translation>Baris %1 dan %2 dalam %3 memiliki ID yang sama, “%4”. Koreksi, atau hapus salah satunya.</translation>
    </message>
    <message>
        <source>Row %1 of %2 (%3) has no value in the column “%4”. Fill it in, or remove the row.</source>
        <translation>Baris %1 dalam %2 (%3) tidak memiliki nilai pada kolom “%4”. Isi, atau hapus barisnya.</translation>
    </message>
    <message>
        <source>Row %1 of %2 (%3) has “%5” in the column “%4”, where a number is needed. Correct it, or remove the row.</source>
        <translation>Baris %1 dalam %2 (%3) berisi “%5” pada kolom “%4”, padahal harus angka. Koreksi, atau hapus barisnya.</translation>
    </message>
    <message>
        <source>%1 has no rows to rank.</source>
        <translation>%1 tidak memiliki baris untuk diperingkat.</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 minimal %2</translation>
    </message>
    <message>
        <source>%1 is one of %2</source>
        <translation>%1 salah satu dari %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 bukan %2</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 bukan salah satu dari %2</translation>
    </message>
    <message>
        <source>at least %1 with %2 = %3</source>
        <translation>minimal %1 dengan %2 = %3</translation>
    </message>
    <message>
        <source>at most %1 with %2 = %3</source>
        <translation>maksimal %1 dengan %2 = %3</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Tertinggi</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Terendah</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Semua kecuali %1</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Memenuhi syarat</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>Daftar tunggu</translation>
    </message>
    <message>
        <source>Not flagged</source>
        <translation>Tidak ditandai</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>Tak penuhi syarat</translation>
    </message>
    <message>
        <source>To be checked</source>
        <translation>Perlu dicek</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Menolak</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Di ambang</translation>
    </message>
    <message>
        <source>Firm</source>
        <translation>Mantap</translation>
    </message>
    <message>
        <source>Drawing bootstrap samples</source>
        <translation>Mengambil sampel bootstrap</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Jatah</translation>
    </message>
    <message>
        <source>Places filled: %1 of %2.</source>
        <translation>Jatah terisi: %1 dari %2.</translation>
    </message>
    <message>
        <source>Of the budget of %1, %2 is spent, by the costs in “%3”. Someone who costs more than is left is passed over for the next who fits.</source>
        <translation>Dari anggaran %1, terpakai %2, menurut biaya pada “%3”. Yang biayanya melebihi sisa anggaran dilewati dan diganti urutan berikutnya yang tercukupi.</translation>
    </message>
    <message>
        <source>The cut lies after position %1. A declined place goes to the best placed person with whom the budget and the quotas hold.</source>
        <translation>Garis batas berada setelah posisi %1. Jatah yang ditolak diberikan kepada peringkat terbaik yang tetap memenuhi anggaran dan kuota.</translation>
    </message>
    <message>
        <source>Leavers reached</source>
        <translation>Calon putus studi terjangkau</translation>
    </message>
    <message>
        <source>Expected graduates</source>
        <translation>Perkiraan lulusan</translation>
    </message>
    <message>
        <source>Each way of choosing takes the same number of eligible people. The figures add up their chances, corrected by what became of past students who were chosen the same way and whom the models had not seen.</source>
        <translation>Tiap cara memilih mengambil orang yang memenuhi syarat dalam jumlah yang sama. Angkanya menjumlahkan peluang mereka, dikoreksi dengan hasil studi mahasiswa terdahulu yang dipilih dengan cara sama dan belum dilihat model.</translation>
    </message>
    <message>
        <source>Way of choosing</source>
        <translation>Cara memilih</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Kisaran wajar</translation>
    </message>
    <message>
        <source>Flagged needlessly</source>
        <translation>Ditandai tanpa perlu</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Daftar ini</translation>
    </message>
    <message>
        <source>By marks (%1)</source>
        <translation>Menurut nilai (%1)</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Undian</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriteria</translation>
    </message>
    <message>
        <source>First come</source>
        <translation>Didahulukan</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Porsi (%)</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Clear lead</source>
        <translation>Unggul</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>Veto</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Eligibility</source>
        <translation>Persyaratan</translation>
    </message>
    <message>
        <source>People who fail it</source>
        <translation>Yang tidak memenuhi</translation>
    </message>
    <message>
        <source>Those who fail a rule stay in the list, marked. Someone without the value that a rule needs passes it, with a note.</source>
        <translation>Yang tidak memenuhi aturan tetap ada dalam daftar, diberi tanda. Orang tanpa nilai yang dibutuhkan aturan diloloskan, dengan catatan.</translation>
    </message>
    <message>
        <source>Those who fail a rule stay in the list, marked. Someone without the value that a rule needs is held back, to be checked.</source>
        <translation>Yang tidak memenuhi aturan tetap ada dalam daftar, diberi tanda. Orang tanpa nilai yang dibutuhkan aturan ditangguhkan untuk dicek.</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Kuota</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Kuota</translation>
    </message>
    <message>
        <source>Places moved</source>
        <translation>Jatah yang berpindah</translation>
    </message>
    <message>
        <source>Cost in leavers reached</source>
        <translation>Berkurangnya calon putus studi terjangkau</translation>
    </message>
    <message>
        <source>Cost in expected graduates</source>
        <translation>Berkurangnya perkiraan lulusan</translation>
    </message>
    <message>
        <source>Overrides and declined offers</source>
        <translation>Diskresi dan tawaran yang ditolak</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Diputuskan oleh</translation>
    </message>
    <message>
        <source>Borderline cases</source>
        <translation>Kasus di ambang</translation>
    </message>
    <message>
        <source>The %1 nearest to the cut are listed here; the list marks them all.</source>
        <translation>Di sini tercantum %1 yang terdekat dengan garis batas; daftar menandai semuanya.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Lists with a place (%)</source>
        <translation>Daftar yang memberi jatah (%)</translation>
    </message>
    <message>
        <source>This data cannot tell them apart, so the list may do no better than drawing lots.</source>
        <translation>Data ini tidak dapat membedakan mereka, jadi daftar mungkin tidak lebih baik daripada undian.</translation>
    </message>
    <message>
        <source>That reaches about %1 of the %2 who are expected to leave, and flags about %3 needlessly.</source>
        <translation>Ini menjangkau sekitar %1 dari %2 yang diperkirakan putus studi, dan menandai sekitar %3 tanpa perlu.</translation>
    </message>
    <message>
        <source>About %1 should graduate (%2), against %4 by marks and %3 by lot.</source>
        <translation>Sekitar %1 diperkirakan lulus (%2), dibanding %4 menurut nilai dan %3 dengan undian.</translation>
    </message>
    <message>
        <source>About %1 should graduate (%2), against %3 by lot.</source>
        <translation>Sekitar %1 diperkirakan lulus (%2), dibanding %3 dengan undian.</translation>
    </message>
    <message>
        <source>The list shows the best placed first, and predicts that %1 of %2 will succeed.</source>
        <translation>Daftar mendahulukan peringkat terbaik, dan memprediksi %1 dari %2 akan berhasil.</translation>
    </message>
    <message>
        <source>The list flags %1 of %2.</source>
        <translation>Daftar menandai %1 dari %2.</translation>
    </message>
    <message>
        <source>The list selects %1 of %2.</source>
        <translation>Daftar memilih %1 dari %2.</translation>
    </message>
    <message>
        <source>Above the cut.</source>
        <translation>Di atas garis batas.</translation>
    </message>
    <message>
        <source>Below the cut.</source>
        <translation>Di bawah garis batas.</translation>
    </message>
    <message>
        <source>Above the cut, chiefly on %1.</source>
        <translation>Di atas garis batas, terutama karena %1.</translation>
    </message>
    <message>
        <source>Below the cut, chiefly on %1.</source>
        <translation>Di bawah garis batas, terutama karena %1.</translation>
    </message>
    <message>
        <source>Held back until there is a usable value for the rule “%1”.</source>
        <translation>Ditangguhkan sampai ada nilai yang dapat dipakai untuk aturan “%1”.</translation>
    </message>
    <message>
        <source>Held back until the cost is known.</source>
        <translation>Ditangguhkan sampai biayanya diketahui.</translation>
    </message>
    <message>
        <source>Override by %1: %2</source>
        <translation>Diskresi oleh %1: %2</translation>
    </message>
    <message>
        <source>Declined the offer.</source>
        <translation>Menolak tawaran.</translation>
    </message>
    <message>
        <source>Next in line for a place that was declined.</source>
        <translation>Urutan berikutnya untuk jatah yang ditolak.</translation>
    </message>
    <message>
        <source>The quota “%1” is full.</source>
        <translation>Kuota “%1” sudah penuh.</translation>
    </message>
    <message>
        <source>Costs more than was left of the budget.</source>
        <translation>Biayanya melebihi sisa anggaran.</translation>
    </message>
    <message>
        <source>Below the cut, but fits what was left of the budget.</source>
        <translation>Di bawah garis batas, tetapi tercukupi oleh sisa anggaran.</translation>
    </message>
    <message>
        <source>Number %1 on the waiting list.</source>
        <translation>Nomor %1 dalam daftar tunggu.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Position %1; the cut lies after position %2.</source>
        <translation>Posisi %1; garis batas berada setelah posisi %2.</translation>
    </message>
    <message>
        <source>%1, as a share of the models&apos; votes: %2%</source>
        <translation>%1, sebagai porsi suara model: %2%</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Position %1.</source>
        <translation>Posisi %1.</translation>
    </message>
    <message>
        <source>Level %1 of %2, in a list of %3.</source>
        <translation>Tingkat %1 dari %2, dalam daftar berisi %3 orang.</translation>
    </message>
    <message>
        <source>No applicant has “%1” in the column %2. Give the ID exactly as the shortlist shows it.</source>
        <translation>Tidak ada pelamar dengan “%1” pada kolom %2. Tulis ID persis seperti dalam daftar pendek.</translation>
    </message>
    <message>
        <source>“%1” is no predictor, so it does not move any chance. Choose from %2.</source>
        <translation>“%1” bukan prediktor, jadi tidak mengubah peluang. Pilih dari %2.</translation>
    </message>
    <message>
        <source>If %1 were</source>
        <translation>Jika %1 bernilai</translation>
    </message>
    <message>
        <source>There is only one model, so there is no ensemble to compare.</source>
        <translation>Hanya ada satu model, jadi tidak ada ansambel untuk dibandingkan.</translation>
    </message>
    <message>
        <source>It is more often ahead than behind against %1 of the %2 models.</source>
        <translation>Ansambel lebih sering unggul daripada kalah terhadap %1 dari %2 model.</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Tidak terpenuhi</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Angka</translation>
    </message>
    <message>
        <source>Better than current practice</source>
        <translation>Lebih baik dari praktik saat ini</translation>
    </message>
    <message>
        <source>%1% of predictions were right; %2% of the students succeeded.</source>
        <translation>%1% prediksi tepat; %2% mahasiswa berhasil.</translation>
    </message>
    <message>
        <source>Usually better than each model</source>
        <translation>Biasanya lebih baik dari tiap model</translation>
    </message>
    <message>
        <source>Ranks agree with predictions</source>
        <translation>Peringkat sejalan dengan prediksi</translation>
    </message>
    <message>
        <source>%1% of pairs are in order; runs without a reversal: %2 of %3.</source>
        <translation>%1% pasangan urut; putaran tanpa pembalikan: %2 dari %3.</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation>%1 %2 lawan %3</translation>
    </message>
    <message>
        <source>The ensemble&apos;s wins to losses: %1.</source>
        <translation>Menang lawan kalah ansambel: %1.</translation>
    </message>
    <message>
        <source>Ensemble against</source>
        <translation>Ansambel melawan</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Wins without ties (%)</source>
        <translation>Menang tanpa seri (%)</translation>
    </message>
    <message>
        <source>Accuracy %1, AUC %2.</source>
        <translation>Akurasi %1, AUC %2.</translation>
    </message>
    <message>
        <source>The chance of success joins the models&apos; chances, with weights that were learned from their record on unseen students.</source>
        <translation>Peluang berhasil menggabungkan peluang dari tiap model, dengan bobot yang dipelajari dari kinerjanya pada mahasiswa yang belum dilihat.</translation>
    </message>
    <message>
        <source>Each model votes for success or failure, and its vote is weighted by its accuracy, as Steynberg, Lötter and van Vuuren (2017) published it.</source>
        <translation>Tiap model memberi suara berhasil atau gagal, dan suaranya dibobot menurut akurasinya, sesuai publikasi Steynberg, Lötter, dan van Vuuren (2017).</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Topik</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Uraian</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>%1 of %2 had a final outcome: %3 succeeded (%4) and the rest did not (%5).</source>
        <translation>%1 dari %2 memiliki hasil studi akhir: %3 berhasil (%4) dan sisanya tidak (%5).</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validasi</translation>
    </message>
    <message>
        <source>Kept by selection</source>
        <translation>Lolos seleksi</translation>
    </message>
    <message>
        <source>Weight %1.</source>
        <translation>Bobot %1.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Pemeringkatan</translation>
    </message>
    <message>
        <source>%1 holds applicants who are in the study already: %2. Keep only the late ones in it.</source>
        <translation>%1 memuat pelamar yang sudah ada dalam kajian: %2. Sisakan hanya pelamar susulan.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”, which this study needs. Add it to the file.</source>
        <translation>%1 tidak memiliki kolom “%2”, yang dibutuhkan kajian ini. Tambahkan ke berkas.</translation>
    </message>
    <message>
        <source>row %1 (&quot;%2&quot;)</source>
        <translation>baris %1 (&quot;%2&quot;)</translation>
    </message>
    <message>
        <source>In %1, what stands above the column names is left out: %2.</source>
        <translation>Dalam %1, isi di atas nama kolom diabaikan: %2.</translation>
    </message>
    <message>
        <source>In %1, %2 is read as headings over the column names.</source>
        <translation>Dalam %1, %2 dibaca sebagai tajuk di atas nama kolom.</translation>
    </message>
    <message>
        <source>In %1, %2 is taken for the columns&apos; units and left out.</source>
        <translation>Dalam %1, %2 dianggap satuan kolom dan diabaikan.</translation>
    </message>
    <message>
        <source>In %1, repeats of the column names are left out: %2.</source>
        <translation>Dalam %1, pengulangan nama kolom diabaikan: %2.</translation>
    </message>
    <message>
        <source>In %1, totals are left out: %2.</source>
        <translation>Dalam %1, baris total diabaikan: %2.</translation>
    </message>
    <message>
        <source>In %1, notes are left out: %2.</source>
        <translation>Dalam %1, catatan diabaikan: %2.</translation>
    </message>
    <message>
        <source>In %1, hidden rows are read like all others: %2.</source>
        <translation>Dalam %1, baris tersembunyi dibaca seperti baris lain: %2.</translation>
    </message>
    <message>
        <source>In %1, rows with a single value count as records: %2.</source>
        <translation>Dalam %1, baris dengan satu nilai dihitung sebagai entri: %2.</translation>
    </message>
    <message>
        <source>In %1, lines that end early have gaps in their last columns: %2.</source>
        <translation>Dalam %1, baris yang berakhir lebih awal kosong pada kolom terakhirnya: %2.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has %3 cells, but the column names in line %4 have only %5. Put quotes around any value that holds a separator, or take out the extra cells.</source>
        <translation>Baris %2 dalam %1 memiliki %3 sel, tetapi nama kolom pada baris %4 hanya %5. Beri tanda kutip pada nilai yang memuat pemisah, atau buang sel berlebih.</translation>
    </message>
    <message>
        <source>%1 seems to be cut off in line %2. Get a whole copy of the file, or complete that line.</source>
        <translation>%1 tampaknya terpotong pada baris %2. Dapatkan salinan utuh, atau lengkapi baris itu.</translation>
    </message>
    <message>
        <source>%1 has whole lines in single cells. Open it in a spreadsheet, split them with Text to Columns, and save it.</source>
        <translation>%1 memuat baris utuh dalam satu sel. Buka di aplikasi lembar kerja, pisahkan dengan Teks ke Kolom, lalu simpan.</translation>
    </message>
    <message>
        <source>The formula in cell %2 of %1 has no stored result. Open the file in a spreadsheet, recalculate it and save it.</source>
        <translation>Rumus di sel %2 dalam %1 tidak memiliki hasil tersimpan. Buka di aplikasi lembar kerja, hitung ulang, lalu simpan.</translation>
    </message>
    <message>
        <source>In %1, columns with no name or a repeated name are now called: %2.</source>
        <translation>Dalam %1, kolom tanpa nama atau bernama ganda kini disebut: %2.</translation>
    </message>
    <message>
        <source>%1 is empty. Check that it is the right file, and that it was saved in full.</source>
        <translation>%1 kosong. Pastikan berkasnya benar dan tersimpan utuh.</translation>
    </message>
    <message>
        <source>In %1, a cell merged over several rows counts for each of them.</source>
        <translation>Dalam %1, sel yang digabung melintasi beberapa baris berlaku untuk tiap baris itu.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has two values for one cell. Open it in a spreadsheet and save it again.</source>
        <translation>%1 rusak: ada dua nilai untuk satu sel. Buka di aplikasi lembar kerja lalu simpan ulang.</translation>
    </message>
    <message>
        <source>%1 has more columns than the limit of %2. Keep only the columns that you need.</source>
        <translation>Jumlah kolom dalam %1 melebihi batas %2. Sisakan hanya kolom yang diperlukan.</translation>
    </message>
    <message>
        <source>%1 has more rows than the limit of %2. Keep only the rows that you need.</source>
        <translation>Jumlah baris dalam %1 melebihi batas %2. Sisakan hanya baris yang diperlukan.</translation>
    </message>
    <message>
        <source>%1 has more cells than the limit of %2. Keep only the rows and columns that you need.</source>
        <translation>Jumlah sel dalam %1 melebihi batas %2. Sisakan hanya baris dan kolom yang diperlukan.</translation>
    </message>
    <message>
        <source>%1 holds more text than the limit of %2 MB. Leave out the columns with long texts.</source>
        <translation>Teks dalam %1 melebihi batas %2 MB. Buang kolom yang berisi teks panjang.</translation>
    </message>
    <message>
        <source>Row %2 of %1 looks like a record, not like column names. Add a row of names above the records, or say which row holds the names.</source>
        <translation>Baris %2 dalam %1 tampak seperti entri, bukan nama kolom. Tambahkan baris nama di atas entri, atau tentukan baris yang memuat nama.</translation>
    </message>
    <message>
        <source>The column names of %1 could be in row %2 or in row %3. Say which row holds them.</source>
        <translation>Nama kolom %1 bisa berada di baris %2 atau baris %3. Tentukan baris yang memuatnya.</translation>
    </message>
    <message>
        <source>Row %2 of %1 is empty, so it cannot hold the column names. Say which row holds them.</source>
        <translation>Baris %2 dalam %1 kosong, jadi tidak mungkin memuat nama kolom. Tentukan baris yang memuatnya.</translation>
    </message>
    <message>
        <source>With these settings the AUC on held-out students is %1.</source>
        <translation>Dengan pengaturan ini, AUC pada mahasiswa yang disisihkan %1.</translation>
    </message>
    <message>
        <source>Ranking the past students</source>
        <translation>Memeringkat mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Close other programs, or use fewer predictors or models.</source>
        <translation>Memori komputer habis. Tutup program lain, atau kurangi prediktor atau model.</translation>
    </message>
    <message>
        <source>Shortlister met a fault of its own (%1). Your files are untouched. Please report it, with the log from the Help menu.</source>
        <translation>Shortlister mengalami kesalahan internal (%1). Berkas Anda tidak tersentuh. Mohon laporkan, dengan log dari menu Bantuan.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Membaca %1</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Tidak diisi</translation>
    </message>
    <message>
        <source>Rarer values</source>
        <translation>Nilai yang lebih jarang</translation>
    </message>
    <message>
        <source>Durbin-Watson</source>
        <translation>Durbin-Watson</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Dipakai</translation>
    </message>
    <message>
        <source>One split allows no t-test. Use folds or hold-out runs to tell a real difference from luck.</source>
        <translation>Satu pembagian tidak memungkinkan uji t. Pakai lipatan atau putaran uji sisih untuk membedakan selisih nyata dari kebetulan.</translation>
    </message>
    <message>
        <source>Counts and chances are those after resampling.</source>
        <translation>Jumlah dan peluang adalah yang sesudah resampling.</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>voting</translation>
    </message>
    <message>
        <source>AUC in words</source>
        <translation>AUC dalam kata</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korelasi</translation>
    </message>
    <message>
        <source>Inner AUC</source>
        <translation>AUC dalam</translation>
    </message>
    <message>
        <source>The search itself used the inner folds, so their best score is optimistic. The held-out AUC is not: every fold made its own selection.</source>
        <translation>Pencarian itu sendiri memakai lipatan dalam, jadi skor terbaiknya optimistis. AUC pada data yang disisihkan tidak: tiap lipatan melakukan seleksinya sendiri.</translation>
    </message>
    <message>
        <source>The search ended before it had added every predictor. Those not listed are left out too.</source>
        <translation>Pencarian berakhir sebelum semua prediktor ditambahkan. Yang tidak tercantum juga tidak dipakai.</translation>
    </message>
    <message>
        <source>These figures are optimistic: the set-up was picked from a table that compared it with others on the same past students.</source>
        <translation>Angka ini optimistis: konfigurasinya dipilih dari tabel yang membandingkannya dengan yang lain pada mahasiswa terdahulu yang sama.</translation>
    </message>
    <message>
        <source>Share of the predictors tried</source>
        <translation>Bagian prediktor yang dicoba</translation>
    </message>
    <message>
        <source>No order is given for %1, so from lowest to highest it is: %2.</source>
        <translation>Urutan %1 tidak diberikan, jadi dari terendah ke tertinggi urutannya: %2.</translation>
    </message>
    <message>
        <source>Count “%1” as a gap</source>
        <translation>Anggap “%1” kosong</translation>
    </message>
    <message>
        <source>In %1, %2 has “%3” (%4), which is %5. A better value there must never lower a chance, so correct it, confirm it, or count it as a gap.</source>
        <translation>Pada %1, %2 memiliki “%3” (%4), yang %5. Nilai yang lebih baik di sana tidak boleh menurunkan peluang, jadi koreksi, konfirmasi, atau anggap kosong.</translation>
    </message>
    <message>
        <source>The value is right</source>
        <translation>Nilainya benar</translation>
    </message>
    <message>
        <source>In the outcome %1, %2 has “%3” (%4), which is %5. Correct it, count it as a gap, or confirm that the values are right.</source>
        <translation>Pada hasil studi %1, %2 memiliki “%3” (%4), yang %5. Koreksi, anggap kosong, atau konfirmasi bahwa nilainya benar.</translation>
    </message>
    <message>
        <source>%1 seems to hold numbers, but many of its cells are no plain number, such as “%2”. Write them as numbers alone, leave it out, or read it as categories.</source>
        <translation>%1 tampaknya berisi angka, tetapi banyak selnya bukan angka biasa, seperti “%2”. Tulis sebagai angka saja, jangan pakai kolom itu, atau baca sebagai kategori.</translation>
    </message>
    <message>
        <source>Read it as categories</source>
        <translation>Baca sebagai kategori</translation>
    </message>
    <message>
        <source>The ID “%1” occurs twice in %2, in rows %3 and %4, which are the same in every cell. Remove one of the two.</source>
        <translation>ID “%1” muncul dua kali di %2, pada baris %3 dan %4, yang sama di setiap sel. Hapus salah satunya.</translation>
    </message>
    <message>
        <source>Keep only one</source>
        <translation>Simpan satu saja</translation>
    </message>
    <message>
        <source>%1 seems to have changed its scale: typical values are %2 in %3 but %4 in %5. Bring the files to one scale, or confirm that the values are right.</source>
        <translation>Skala %1 tampaknya berubah: nilai lazimnya %2 di %3 tetapi %4 di %5. Samakan skala berkas, atau konfirmasi bahwa nilainya benar.</translation>
    </message>
    <message>
        <source>%1 seems to be written in another way: %2 has %3, but %4 has %5. Write both alike, leave it out, or confirm that the values are right.</source>
        <translation>%1 tampaknya ditulis dengan cara lain: %2 memiliki %3, tetapi %4 memiliki %5. Samakan penulisannya, jangan pakai kolom itu, atau konfirmasi bahwa nilainya benar.</translation>
    </message>
    <message>
        <source>In %1, no past student has %2, so the applicants who do count as average there. If it is another name for a past category, merge the two.</source>
        <translation>Pada %1, tidak ada mahasiswa terdahulu dengan %2, jadi pelamar yang memilikinya dianggap rata-rata di sana. Jika itu nama lain untuk kategori terdahulu, gabungkan keduanya.</translation>
    </message>
    <message>
        <source>In %1, a file has only yeses and blanks, so its blanks count as no.</source>
        <translation>Pada %1, sebuah berkas hanya berisi ya dan sel kosong, jadi sel kosongnya dianggap tidak.</translation>
    </message>
    <message>
        <source>far beyond the other values of %1 to %2</source>
        <translation>jauh di luar nilai lain %1 hingga %2</translation>
    </message>
    <message>
        <source>Now in: %1.</source>
        <translation>Kini masuk: %1.</translation>
    </message>
    <message>
        <source>Now out: %1.</source>
        <translation>Kini keluar: %1.</translation>
    </message>
    <message>
        <source>Row %2 of %1 holds column names again, but other ones or in another order. Give all parts the same columns, or save them as files of their own.</source>
        <translation>Baris %2 di %1 memuat nama kolom lagi, tetapi berbeda atau dalam urutan lain. Samakan kolom semua bagian, atau simpan sebagai berkas terpisah.</translation>
    </message>
    <message>
        <source>Row %2 of %1 (&quot;%3&quot;) is unlike the other records. If it is a person, complete it like the others. If it is a note, a summary or another table, take that out.</source>
        <translation>Baris %2 di %1 (&quot;%3&quot;) tidak seperti entri lain. Jika itu seseorang, lengkapi seperti yang lain. Jika itu catatan, ringkasan, atau tabel lain, keluarkan.</translation>
    </message>
    <message>
        <source>Numbers have steady effects</source>
        <translation>Pengaruh angka ajek</translation>
    </message>
    <message>
        <source>One more point of a number changes the odds of success by the same factor, whether the number is low or high. Statisticians call this linearity of the logit.</source>
        <translation>Tambahan satu poin pada suatu angka mengubah odds berhasil dengan faktor yang sama, baik angkanya rendah maupun tinggi. Ahli statistik menyebutnya linearitas logit.</translation>
    </message>
    <message>
        <source>No curve could be tested. That takes a number with three or more values, and enough past students.</source>
        <translation>Tidak ada kurva yang dapat diuji. Untuk itu perlu angka dengan tiga nilai atau lebih, dan cukup mahasiswa terdahulu.</translation>
    </message>
    <message>
        <source>If you have such a column, use it as a predictor; otherwise go on.</source>
        <translation>Jika Anda punya kolom seperti itu, pakailah sebagai prediktor; jika tidak, lanjutkan.</translation>
    </message>
    <message>
        <source>You can go on: it hardly affects the chances, only which of them gets the credit in the reasons.</source>
        <translation>Anda dapat melanjutkan: ini hampir tidak memengaruhi peluang, hanya mana yang disebut dalam alasan.</translation>
    </message>
    <message>
        <source>You can go on: the additive model and the trees follow curves.</source>
        <translation>Anda dapat melanjutkan: model aditif dan pohon mengikuti kurva.</translation>
    </message>
    <message>
        <source>Correct any typing errors in them, and then go on.</source>
        <translation>Koreksi salah ketik di dalamnya, lalu lanjutkan.</translation>
    </message>
    <message>
        <source>You can go on, as validation shows how well they do; more past students would help.</source>
        <translation>Anda dapat melanjutkan, karena validasi menunjukkan kinerjanya; lebih banyak mahasiswa terdahulu akan membantu.</translation>
    </message>
    <message>
        <source>This cannot be tested, as plain logistic regression fits every past student exactly. There are too few students for so many predictors, or one gives the outcome away.</source>
        <translation>Ini tidak dapat diuji, karena regresi logistik biasa cocok persis dengan setiap mahasiswa terdahulu. Mahasiswanya terlalu sedikit untuk prediktor sebanyak ini, atau ada prediktor yang membocorkan hasil studi.</translation>
    </message>
    <message>
        <source>Students are unrelated</source>
        <translation>Mahasiswa saling bebas</translation>
    </message>
    <message>
        <source>The model&apos;s error for one student says nothing about its error for the next, in the order of their IDs. Statisticians call this independent residuals.</source>
        <translation>Galat model untuk satu mahasiswa tidak berkata apa-apa tentang galatnya untuk yang berikut, menurut urutan ID. Ahli statistik menyebutnya residu yang saling bebas.</translation>
    </message>
    <message>
        <source>Outcomes do not overlap</source>
        <translation>Hasil studi tidak rangkap</translation>
    </message>
    <message>
        <source>Oddest value in</source>
        <translation>Nilai paling ganjil pada</translation>
    </message>
    <message>
        <source>No predictor repeats others</source>
        <translation>Prediktor tidak berulang</translation>
    </message>
    <message>
        <source>No predictor merely repeats the others, which statisticians call multicollinearity. The variance inflation factor (VIF) is 1 for one that repeats nothing.</source>
        <translation>Tidak ada prediktor yang sekadar mengulang yang lain, yang oleh ahli statistik disebut multikolinearitas. Faktor inflasi varians (VIF) bernilai 1 untuk prediktor yang tidak mengulang apa pun.</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>tanpa %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>dengan %1</translation>
    </message>
    <message>
        <source>%1: %2 = %3</source>
        <translation>%1: %2 = %3</translation>
    </message>
    <message>
        <source>You chose “Higher is better” or “Lower is better” for %1. This model cannot keep to that, so it cannot be shown: %2.</source>
        <translation>Anda memilih “Makin tinggi makin baik” atau “Makin rendah makin baik” untuk %1. Model ini tidak dapat mematuhinya, jadi tidak dapat ditampilkan: %2.</translation>
    </message>
    <message>
        <source>%1 is known</source>
        <translation>%1 diketahui</translation>
    </message>
    <message>
        <source>A model could not work out a chance. Look for a predictor with extremely large numbers, and leave it out.</source>
        <translation>Sebuah model tidak dapat menghitung peluang. Cari prediktor dengan angka yang sangat besar, dan jangan pakai.</translation>
    </message>
    <message>
        <source>With %1 past students, use at most %2 folds or hold-out runs.</source>
        <translation>Dengan %1 mahasiswa terdahulu, pakai paling banyak %2 lipatan atau putaran penyisihan.</translation>
    </message>
    <message>
        <source>You chose “Higher is better” or “Lower is better” for %1. These models cannot keep to that, so they are not used: %2.</source>
        <translation>Anda memilih “Makin tinggi makin baik” atau “Makin rendah makin baik” untuk %1. Model-model ini tidak dapat mematuhinya, jadi tidak dipakai: %2.</translation>
    </message>
    <message>
        <source>Of 100 students flagged this way (the quarter most at risk) about %1 leave (likely %2 to %3). Of your past students whose outcome is known, %4 in 100 did.</source>
        <translation>Dari 100 mahasiswa yang ditandai dengan cara ini (seperempat yang paling berisiko), sekitar %1 putus studi (kisaran %2 hingga %3). Pada mahasiswa terdahulu yang hasil studinya diketahui, %4 dari 100.</translation>
    </message>
    <message>
        <source>Of 100 students chosen this way (the best quarter) about %1 graduate (likely %2 to %3). Of your past students whose outcome is known, %4 in 100 did.</source>
        <translation>Dari 100 mahasiswa yang dipilih dengan cara ini (seperempat terbaik), sekitar %1 lulus (kisaran %2 hingga %3). Pada mahasiswa terdahulu yang hasil studinya diketahui, %4 dari 100.</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Akurasi (%)</translation>
    </message>
    <message>
        <source>Weight (%)</source>
        <translation>Bobot (%)</translation>
    </message>
    <message>
        <source>A category is always filled with its commonest value. C4.5 takes gaps as they are.</source>
        <translation>Kategori selalu diisi dengan nilai yang paling umum. C4.5 menerima sel kosong apa adanya.</translation>
    </message>
    <message>
        <source>%1 of “%2” (%3 times as often)</source>
        <translation>%1 dari “%2” (%3 kali sesering itu)</translation>
    </message>
    <message>
        <source>Nobody has a final outcome yet.</source>
        <translation>Belum ada yang memiliki hasil studi akhir.</translation>
    </message>
    <message>
        <source>Outcomes are known for %1 of %2 students: %3% succeeded, where %4% were predicted to.</source>
        <translation>Hasil studi diketahui untuk %1 dari %2 mahasiswa: %3% berhasil, sedangkan prediksinya %4%.</translation>
    </message>
    <message>
        <source>The search for the best way to meet the quotas reached its limit. This list keeps every rule, but one that favours those higher in the list may exist.</source>
        <translation>Pencarian cara terbaik untuk memenuhi kuota mencapai batasnya. Daftar ini mematuhi semua aturan, tetapi mungkin ada daftar yang lebih mengutamakan mereka yang lebih tinggi urutannya.</translation>
    </message>
    <message>
        <source>There is room for %2, but the rules and quotas admit only %1.</source>
        <translation>Ada tempat untuk %2, tetapi aturan dan kuota hanya mengizinkan %1.</translation>
    </message>
    <message>
        <source>Since some have declined, the quota “%1” can no longer be met. The group now holds %2.</source>
        <translation>Karena ada yang menolak, kuota “%1” tidak dapat dipenuhi lagi. Kelompok itu kini berisi %2.</translation>
    </message>
    <message>
        <source>Nobody in the list has “%1” in the column “%2”. Choose among: %3.</source>
        <translation>Tidak ada orang dalam daftar yang memiliki “%1” pada kolom “%2”. Pilih di antara: %3.</translation>
    </message>
    <message>
        <source>Nobody has a value for the criterion “%1”. Fill the column in, or remove the criterion.</source>
        <translation>Tidak ada yang memiliki nilai untuk kriteria “%1”. Isi kolomnya, atau hapus kriteria itu.</translation>
    </message>
    <message>
        <source>No usable value for the criterion %1: ranked with the middle value.</source>
        <translation>Tidak ada nilai yang dapat dipakai untuk kriteria %1: diperingkat dengan nilai tengah.</translation>
    </message>
    <message>
        <source>The criterion “%1” has no usable value for %2. The middle value of the others stands in for it.</source>
        <translation>Kriteria “%1” tidak memiliki nilai yang dapat dipakai untuk %2. Nilai tengah dari yang lain dipakai sebagai gantinya.</translation>
    </message>
    <message>
        <source>Putting the list in order</source>
        <translation>Mengurutkan daftar</translation>
    </message>
    <message>
        <source>Held back for want of any value that the models use: %1. Fill the values in, or override.</source>
        <translation>Ditangguhkan karena tidak ada satu pun nilai yang dipakai model: %1. Isi nilainya, atau pakai diskresi.</translation>
    </message>
    <message>
        <source>Students flagged</source>
        <translation>Mahasiswa yang ditandai</translation>
    </message>
    <message>
        <source>Students flagged: %1. Advisers can see %2.</source>
        <translation>Mahasiswa yang ditandai: %1. Pembimbing dapat menemui %2.</translation>
    </message>
    <message>
        <source>The cut lies after position %1. When a student declines help, the next with whom the budget and the quotas hold is flagged.</source>
        <translation>Garis batas terletak setelah posisi %1. Bila seorang mahasiswa menolak bantuan, yang ditandai adalah orang berikutnya yang masih sesuai dengan anggaran dan kuota.</translation>
    </message>
    <message>
        <source>Taken from below the cut, each for the reason that the list gives: %1.</source>
        <translation>Diambil dari bawah garis batas, masing-masing dengan alasan yang tertera dalam daftar: %1.</translation>
    </message>
    <message>
        <source>Each way of choosing takes the same number of eligible people. The figures add up their risks, corrected by what became of past students who were chosen the same way and whom the models had not seen.</source>
        <translation>Tiap cara memilih mengambil orang yang memenuhi syarat dalam jumlah yang sama. Angkanya menjumlahkan risiko mereka, dikoreksi dengan hasil mahasiswa terdahulu yang dipilih dengan cara yang sama dan belum dilihat model.</translation>
    </message>
    <message>
        <source>Where that comparison cannot part two people, the overall risk decides, and then the order of the IDs. The levels only gather this order into bands.</source>
        <translation>Bila perbandingan itu tidak dapat memisahkan dua orang, risiko keseluruhan yang menentukan, lalu urutan ID. Tingkat hanya mengelompokkan urutan ini.</translation>
    </message>
    <message>
        <source>Where that comparison cannot part two people, the overall chance decides, and then the order of the IDs. The levels only gather this order into bands.</source>
        <translation>Bila perbandingan itu tidak dapat memisahkan dua orang, peluang keseluruhan yang menentukan, lalu urutan ID. Tingkat hanya mengelompokkan urutan ini.</translation>
    </message>
    <message>
        <source>Nothing counts but how likely each student is to leave.</source>
        <translation>Yang diperhitungkan hanya seberapa mungkin tiap mahasiswa putus studi.</translation>
    </message>
    <message>
        <source>Nothing counts but how likely each applicant is to succeed. The likeliest graduate may need the money least: the committee can weigh need beside it, as a criterion of its own.</source>
        <translation>Yang diperhitungkan hanya seberapa mungkin tiap pelamar berhasil. Yang paling mungkin lulus bisa jadi paling tidak membutuhkan dananya: komite dapat menimbang kebutuhan di sampingnya, sebagai kriteria tersendiri.</translation>
    </message>
    <message>
        <source>The order comes from comparing everyone with everyone else on each model&apos;s own risk (the method is called ELECTRE III), not from the one overall risk that the list shows. So among close cases a slightly lower risk can come first.</source>
        <translation>Urutan berasal dari membandingkan setiap orang dengan semua yang lain pada risiko dari tiap model (metodenya disebut ELECTRE III), bukan dari satu risiko keseluruhan yang tampil dalam daftar. Jadi di antara kasus yang berdekatan, risiko yang sedikit lebih rendah bisa lebih dulu.</translation>
    </message>
    <message>
        <source>The order comes from comparing everyone with everyone else on each model&apos;s own chance (the method is called ELECTRE III), not from the one overall chance that the list shows. So among close cases a slightly lower chance can come first.</source>
        <translation>Urutan berasal dari membandingkan setiap orang dengan semua yang lain pada peluang dari tiap model (metodenya disebut ELECTRE III), bukan dari satu peluang keseluruhan yang tampil dalam daftar. Jadi di antara kasus yang berdekatan, peluang yang sedikit lebih rendah bisa lebih dulu.</translation>
    </message>
    <message>
        <source>Everyone is compared with everyone else on these criteria (the method is called ELECTRE III). A difference up to the tie is ignored, one as large as the clear lead counts in full, one in between counts in proportion, and nothing makes up for trailing by the veto.</source>
        <translation>Setiap orang dibandingkan dengan semua yang lain pada kriteria ini (metodenya disebut ELECTRE III). Selisih hingga batas seri diabaikan, selisih sebesar batas unggul dihitung penuh, yang di antaranya dihitung sebanding, dan tidak ada yang dapat menutup ketertinggalan sebesar veto.</translation>
    </message>
    <message>
        <source>%1 points, which no difference reaches</source>
        <translation>%1 poin, yang tidak dicapai selisih mana pun</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 poin</translation>
    </message>
    <message>
        <source>Students added</source>
        <translation>Mahasiswa yang ditambahkan</translation>
    </message>
    <message>
        <source>The quotas are met in the way that favours those higher in the list. Each one&apos;s cost compares this list with the list without that quota.</source>
        <translation>Kuota dipenuhi dengan cara yang mengutamakan mereka yang lebih tinggi urutannya. Biaya tiap kuota membandingkan daftar ini dengan daftar tanpa kuota itu.</translation>
    </message>
    <message>
        <source>Overrides and declined help</source>
        <translation>Diskresi dan bantuan yang ditolak</translation>
    </message>
    <message>
        <source>Borderline and flagged: %1. Borderline and not flagged: %2.</source>
        <translation>Di ambang dan ditandai: %1. Di ambang dan tidak ditandai: %2.</translation>
    </message>
    <message>
        <source>Borderline with a place: %1. Borderline without one: %2.</source>
        <translation>Di ambang dengan jatah: %1. Di ambang tanpa jatah: %2.</translation>
    </message>
    <message>
        <source>Had the models learned from slightly different past students, each of these decisions would go the other way in more than %1% of the lists. So the committee&apos;s judgement should count for more than their order.</source>
        <translation>Seandainya model belajar dari mahasiswa terdahulu yang sedikit berbeda, tiap keputusan ini akan berbalik pada lebih dari %1% daftar. Jadi penilaian komite sebaiknya lebih menentukan daripada urutannya.</translation>
    </message>
    <message>
        <source>Risk (%)</source>
        <translation>Risiko (%)</translation>
    </message>
    <message>
        <source>Lists that flag them (%)</source>
        <translation>Daftar yang menandainya (%)</translation>
    </message>
    <message>
        <source>The list shows the most at risk first. More likely to leave than to stay: %1 of %2.</source>
        <translation>Daftar menampilkan yang paling berisiko lebih dulu. Lebih mungkin putus studi daripada bertahan: %1 dari %2.</translation>
    </message>
    <message>
        <source>Held back until there is a value that the models can use.</source>
        <translation>Ditangguhkan sampai ada nilai yang dapat dipakai model.</translation>
    </message>
    <message>
        <source>Declined help.</source>
        <translation>Menolak bantuan.</translation>
    </message>
    <message>
        <source>Next in line after a student declined help.</source>
        <translation>Urutan berikutnya setelah seorang mahasiswa menolak bantuan.</translation>
    </message>
    <message>
        <source>Below the cut, but needed for the quota “%1”.</source>
        <translation>Di bawah garis batas, tetapi diperlukan untuk kuota “%1”.</translation>
    </message>
    <message>
        <source>Passed over to make room for the quota “%1”.</source>
        <translation>Dilewati untuk memberi tempat bagi kuota “%1”.</translation>
    </message>
    <message>
        <source>Passed over to make room for someone whom the committee put in by an override.</source>
        <translation>Dilewati untuk memberi tempat bagi orang yang dimasukkan komite melalui diskresi.</translation>
    </message>
    <message>
        <source>Below the cut, but the quotas hold others back.</source>
        <translation>Di bawah garis batas, tetapi kuota menahan yang lain.</translation>
    </message>
    <message>
        <source>Passed over to meet the quotas.</source>
        <translation>Dilewati untuk memenuhi kuota.</translation>
    </message>
    <message>
        <source>%1: had the models learned from slightly different past students, the decision would be the same about %2 times in 100.</source>
        <translation>%1: seandainya model belajar dari mahasiswa terdahulu yang sedikit berbeda, keputusannya akan sama sekitar %2 kali dari 100.</translation>
    </message>
    <message>
        <source>ELECTRE III compares every two people and places them on levels; level 1 is the top of the list. Levels are relative to this pool. The list recommends, and people decide.</source>
        <translation>ELECTRE III membandingkan setiap dua orang dan menempatkan mereka pada tingkat; tingkat 1 adalah puncak daftar. Tingkat bersifat relatif terhadap kumpulan ini. Daftar memberi saran, dan manusia yang memutuskan.</translation>
    </message>
    <message>
        <source>The past students and the people to rank are the same table of %1. Choose another sheet or file for one of them.</source>
        <translation>Mahasiswa terdahulu dan orang yang diperingkat adalah tabel yang sama dari %1. Pilih lembar atau berkas lain untuk salah satunya.</translation>
    </message>
    <message>
        <source>Choose a file of the people to rank.</source>
        <translation>Pilih berkas berisi orang yang akan diperingkat.</translation>
    </message>
    <message>
        <source>Working out the chances</source>
        <translation>Menghitung peluang</translation>
    </message>
    <message>
        <source>VIF, drawn up to %1</source>
        <translation>VIF, digambar hingga %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same IDs, such as “%3”, but other values. Say whether each file numbers different students, or the later one updates the same.</source>
        <translation>%1 dan %2 memiliki ID yang sama, seperti “%3”, tetapi nilainya berbeda. Nyatakan apakah tiap berkas menomori mahasiswa yang berbeda, atau berkas yang lebih baru memperbarui mahasiswa yang sama.</translation>
    </message>
    <message>
        <source>They are different students</source>
        <translation>Mahasiswanya berbeda</translation>
    </message>
    <message>
        <source>They are the same students</source>
        <translation>Mahasiswanya sama</translation>
    </message>
    <message>
        <source>a row of %1 removed</source>
        <translation>satu baris %1 dihapus</translation>
    </message>
    <message>
        <source>The overrides or declined offers for %1 are not applied, as %2 does not hold the records that they were made for. If they are from an earlier round, nothing needs doing; otherwise record them again.</source>
        <translation>Diskresi atau penolakan untuk %1 tidak diterapkan, karena %2 tidak memuat entri yang dimaksud. Jika berasal dari putaran sebelumnya, tidak perlu berbuat apa-apa; jika tidak, catat lagi.</translation>
    </message>
    <message>
        <source>A t-test asks whether a difference is more than luck. These pair %1 folds or runs, and allow for their sharing students (Nadeau and Bengio&apos;s method) and for the number of tests (Holm&apos;s).</source>
        <translation>Uji t menilai apakah suatu selisih lebih dari kebetulan. Uji ini memasangkan %1 lipatan atau putaran, dengan memperhitungkan mahasiswa yang sama di dalamnya (metode Nadeau dan Bengio) serta jumlah uji (metode Holm).</translation>
    </message>
    <message>
        <source>An interval shows how far a figure might differ with other students. The AUC&apos;s is worked out by DeLong&apos;s formula, and the others by drawing the students again at random %1 times (the bootstrap).</source>
        <translation>Interval menunjukkan seberapa jauh suatu angka dapat berbeda pada mahasiswa lain. Interval AUC dihitung dengan rumus DeLong, dan yang lain dengan mengambil ulang mahasiswa secara acak sebanyak %1 kali (bootstrap).</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language here, as its speakers write it.</extracomment>
        <translation>Bahasa Indonesia</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Bahasa (Language)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Ikuti sistem</translation>
    </message>
    <message>
        <source>Shortlister will be in English the next time you start it.</source>
        <translation>Shortlister akan berbahasa Indonesia saat Anda membukanya lagi.</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>%1 lists no criteria. It should look like %2.</source>
        <translation>%1 tidak mencantumkan kriteria. Isinya seharusnya seperti %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no file %1. Check its name and its folder.</source>
        <translation>Berkas %1 tidak ada. Periksa nama dan foldernya.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB. Check that it is the right file, or keep only the rows and columns you need.</source>
        <translation>%1 melebihi batas %2 MB. Pastikan berkasnya benar, atau sisakan hanya baris dan kolom yang diperlukan.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check that it is a file that you may open.</source>
        <translation>%1 tidak dapat dibaca (%2). Pastikan itu berkas yang boleh Anda buka.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Name a file in a folder that exists.</source>
        <translation>%1 tidak dapat ditulis. Sebutkan berkas dalam folder yang ada.</translation>
    </message>
    <message>
        <source>%1 is also another file of this study, which would be lost. Choose another name.</source>
        <translation>%1 juga merupakan berkas lain kajian ini, yang akan hilang. Pilih nama lain.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Close it in other programs, or choose another folder.</source>
        <translation>%1 tidak dapat ditulis (%2). Tutup berkas itu di program lain, atau pilih folder lain.</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than a workbook of its size holds. Copy the table into a new workbook, or save it as CSV.</source>
        <translation>Setelah dibuka, isi %1 jauh melebihi buku kerja seukurannya. Salin tabel ke buku kerja baru, atau simpan sebagai CSV.</translation>
    </message>
    <message>
        <source>%1 has no @data line, so it is cut off or is not an ARFF file. Check that it is the right file.</source>
        <translation>%1 tidak memiliki baris @data, jadi terpotong atau bukan berkas ARFF. Pastikan berkasnya benar.</translation>
    </message>
    <message>
        <source>In %1, the weights of rows are left out.</source>
        <translation>Dalam %1, bobot baris diabaikan.</translation>
    </message>
    <message>
        <source>Line %2 of %1 cannot be read as ARFF. Mend it there.</source>
        <translation>Baris %2 dalam %1 tidak dapat dibaca sebagai ARFF. Perbaiki baris itu.</translation>
    </message>
    <message>
        <source>A quote opens in line %2 of %1 and is not closed. Close it or take it out.</source>
        <translation>Tanda kutip dibuka pada baris %2 dalam %1 dan tidak ditutup. Tutup atau buang tanda itu.</translation>
    </message>
    <message>
        <source>The attribute in line %2 of %1 is not numeric, nominal, a string or a date. Take it out, or change its type.</source>
        <translation>Atribut pada baris %2 dalam %1 bukan numerik, nominal, string, atau tanggal. Buang, atau ubah tipenya.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has more values than there are attributes. Put quotes around any value that holds a comma.</source>
        <translation>Baris %2 dalam %1 memiliki lebih banyak nilai daripada atribut. Beri tanda kutip pada nilai yang memuat koma.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has fewer values than there are attributes. Complete it, with ? for a gap, or get a whole copy of the file.</source>
        <translation>Baris %2 dalam %1 memiliki lebih sedikit nilai daripada atribut. Lengkapi, dengan ? untuk yang kosong, atau dapatkan salinan utuh.</translation>
    </message>
    <message>
        <source>A quote (&quot;) opens in line %2 of %1 and is not closed where its value ends. Close it or take it out.</source>
        <translation>Tanda kutip (&quot;) dibuka pada baris %2 dalam %1 dan tidak ditutup di akhir nilainya. Tutup atau buang tanda itu.</translation>
    </message>
    <message>
        <source>Line %2 of %1 has another separator than the lines before it. Use one separator throughout.</source>
        <translation>Baris %2 dalam %1 memakai pemisah yang berbeda dari baris sebelumnya. Pakai satu pemisah saja.</translation>
    </message>
    <message>
        <source>%1 is not a CSV, TSV, XLSX, ODS or ARFF file. Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>%1 bukan berkas CSV, TSV, XLSX, ODS, atau ARFF. Buka di aplikasi lembar kerja lalu simpan sebagai .xlsx.</translation>
    </message>
    <message>
        <source>%1 is in Excel&apos;s old .xls format. Open it in a spreadsheet, choose Save As, and save it as a plain .xlsx workbook.</source>
        <translation>%1 berformat .xls lama Excel. Buka di aplikasi lembar kerja, pilih Simpan Sebagai, lalu simpan sebagai buku kerja .xlsx biasa.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Membaca %1</translation>
    </message>
    <message>
        <source>%1 has more sheets than the limit of %2. Copy the table into a workbook of its own.</source>
        <translation>Jumlah lembar dalam %1 melebihi batas %2. Salin tabel ke buku kerja tersendiri.</translation>
    </message>
    <message>
        <source>%1 has a cell longer than the limit of %2 MB. Shorten it.</source>
        <translation>%1 memiliki sel yang melebihi batas %2 MB. Perpendek isinya.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off. Get a whole copy of it, or open it in a spreadsheet and save it again as .xlsx.</source>
        <translation>%1 rusak atau terpotong. Dapatkan salinan utuh, atau buka di aplikasi lembar kerja lalu simpan ulang sebagai .xlsx.</translation>
    </message>
    <message>
        <source>%1 is protected by a password. Open it in a spreadsheet, take the password off, and save a copy as a plain .xlsx.</source>
        <translation>%1 dilindungi kata sandi. Buka di aplikasi lembar kerja, lepaskan kata sandinya, lalu simpan salinan sebagai .xlsx biasa.</translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;. Choose one of these: %3.</source>
        <translation>%1 tidak memiliki lembar &quot;%2&quot;. Pilih salah satu: %3.</translation>
    </message>
    <message>
        <source>%1 has a table only on a hidden sheet, &quot;%2&quot;. Choose that sheet if it is the right one.</source>
        <translation>%1 hanya memiliki tabel pada lembar tersembunyi, &quot;%2&quot;. Pilih lembar itu jika memang benar.</translation>
    </message>
    <message>
        <source>The sheet &quot;%2&quot; of %1 is empty. Choose another.</source>
        <translation>Lembar &quot;%2&quot; dalam %1 kosong. Pilih yang lain.</translation>
    </message>
    <message>
        <source>Of %1, only the sheet &quot;%2&quot; is read. Other sheets that hold a table: %3.</source>
        <translation>Dari %1, hanya lembar &quot;%2&quot; yang dibaca. Lembar lain yang memuat tabel: %3.</translation>
    </message>
    <message>
        <source>%1 holds no text that can be read. Open it in a spreadsheet and save it as &quot;CSV UTF-8&quot; or as .xlsx.</source>
        <translation>%1 tidak memuat teks yang dapat dibaca. Buka di aplikasi lembar kerja lalu simpan sebagai &quot;CSV UTF-8&quot; atau .xlsx.</translation>
    </message>
    <message>
        <source>Line %2 of %1 holds a zero byte, so the file is damaged or is not plain text. Open it in a spreadsheet and save it as &quot;CSV UTF-8&quot; or as .xlsx.</source>
        <translation>Baris %2 dalam %1 memuat bita nol, jadi berkasnya rusak atau bukan teks biasa. Buka di aplikasi lembar kerja lalu simpan sebagai &quot;CSV UTF-8&quot; atau .xlsx.</translation>
    </message>
    <message>
        <source>%1 has a line longer than the limit of %2 MB. Check that it is the right file.</source>
        <translation>%1 memiliki baris yang melebihi batas %2 MB. Pastikan berkasnya benar.</translation>
    </message>
    <message>
        <source>%1 is not an XLSX or ODS workbook. If it is a zip archive, unpack it. Otherwise open it and save it as a plain .xlsx.</source>
        <translation>%1 bukan buku kerja XLSX atau ODS. Jika berupa arsip zip, ekstrak dulu. Jika bukan, buka lalu simpan sebagai .xlsx biasa.</translation>
    </message>
    <message>
        <source>%1 would have more rows or columns than a workbook can hold. Save it as .csv instead.</source>
        <translation>Baris atau kolom %1 akan melebihi daya tampung buku kerja. Simpan sebagai .csv saja.</translation>
    </message>
    <message>
        <source>%1 cannot be put together. Check that the folder for temporary files has room, or save it as .csv.</source>
        <translation>%1 tidak dapat disusun. Pastikan folder berkas sementara masih punya ruang, atau simpan sebagai .csv.</translation>
    </message>
    <message>
        <source>Row %2 of %1 would hold a longer text than a workbook allows. Save it as .csv instead.</source>
        <translation>Baris %2 dalam %1 akan memuat teks yang terlalu panjang bagi buku kerja. Simpan sebagai .csv saja.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2. Mend it there, or check that it is the right file.</source>
        <translation>%1 bukan JSON yang sah pada baris %2. Perbaiki baris itu, atau pastikan berkasnya benar.</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; cannot be %2.</source>
        <translation>Isian &quot;%1&quot; tidak boleh bernilai %2.</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; is unknown. Check its spelling.</source>
        <translation>Isian &quot;%1&quot; tidak dikenal. Periksa ejaannya.</translation>
    </message>
    <message>
        <source>%1 is not a Shortlister recipe. Choose a file that was saved as one.</source>
        <translation>%1 bukan resep Shortlister. Pilih berkas yang disimpan sebagai resep.</translation>
    </message>
    <message>
        <source>The recipe %1 was saved by a newer Shortlister. Upgrade to open it.</source>
        <translation>Resep %1 disimpan oleh Shortlister yang lebih baru. Perbarui program untuk membukanya.</translation>
    </message>
    <message>
        <source>The recipe %1 cannot be used. %2</source>
        <translation>Resep %1 tidak dapat dipakai. %2</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Daftar pendek</translation>
    </message>
    <message>
        <source>%1 (points)</source>
        <translation>%1 (poin)</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Keadilan</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Alasan</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>%1 cannot be written. Give it a name that ends in .csv or .xlsx.</source>
        <translation>%1 tidak dapat ditulis. Beri nama yang berakhiran .csv atau .xlsx.</translation>
    </message>
    <message>
        <source>There is no history in %1. Check its name and its folder.</source>
        <translation>Tidak ada riwayat di %1. Periksa nama dan foldernya.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Make room on its disk, or choose another folder.</source>
        <translation>%1 tidak dapat ditulis (%2). Kosongkan ruang disk, atau pilih folder lain.</translation>
    </message>
    <message>
        <source>The file that it replaced is kept as %1; delete that once you are sure.</source>
        <translation>Berkas yang digantikan disimpan sebagai %1; hapus setelah Anda yakin.</translation>
    </message>
    <message>
        <source>%1 is not a Shortlister history, or its beginning is damaged. It was left as it is. Choose another file, or restore a backup.</source>
        <translation>%1 bukan riwayat Shortlister, atau bagian awalnya rusak. Berkas dibiarkan apa adanya. Pilih berkas lain, atau pulihkan cadangan.</translation>
    </message>
    <message>
        <source>Another program keeps the history %1 busy. Try again when it has finished.</source>
        <translation>Program lain sedang memakai riwayat %1. Coba lagi setelah selesai.</translation>
    </message>
    <message>
        <source>The disk that holds the history %1 is full or failing. What was stored before is safe. Make room and try again.</source>
        <translation>Disk yang memuat riwayat %1 penuh atau bermasalah. Yang sudah tersimpan tetap aman. Kosongkan ruang lalu coba lagi.</translation>
    </message>
    <message>
        <source>it has no schema version</source>
        <translation>tidak ada versi skema</translation>
    </message>
    <message>
        <source>The history %1 was written by a newer Shortlister, and was left as it is. Upgrade to open it.</source>
        <translation>Riwayat %1 ditulis oleh Shortlister yang lebih baru, dan dibiarkan apa adanya. Perbarui program untuk membukanya.</translation>
    </message>
    <message>
        <source>The history %1 cannot be opened or written, and was left as it is. Check that the file and its folder are yours and are not read-only.</source>
        <translation>Riwayat %1 tidak dapat dibuka atau ditulis, dan dibiarkan apa adanya. Pastikan berkas dan foldernya milik Anda dan tidak hanya-baca.</translation>
    </message>
    <message>
        <source>The history %1 is damaged, or was changed by another program (%2). It was left as it is. Restore a backup.</source>
        <translation>Riwayat %1 rusak, atau diubah program lain (%2). Berkas dibiarkan apa adanya. Pulihkan cadangan.</translation>
    </message>
    <message>
        <source>its pages are out of order</source>
        <translation>halamannya tidak beraturan</translation>
    </message>
    <message>
        <source>That unfinished work is no longer in the history.</source>
        <translation>Pekerjaan yang belum selesai itu sudah tidak ada dalam riwayat.</translation>
    </message>
    <message>
        <source>a part cannot be understood</source>
        <translation>ada bagian yang tidak dapat dipahami</translation>
    </message>
    <message>
        <source>Erasing the person</source>
        <translation>Menghapus orang itu</translation>
    </message>
    <message>
        <source>the study “%1”</source>
        <translation>kajian “%1”</translation>
    </message>
    <message>
        <source>The person was erased from: %1. Backups, exports and your own files still hold them.</source>
        <translation>Orang itu dihapus dari: %1. Cadangan, hasil ekspor, dan berkas Anda sendiri masih memuatnya.</translation>
    </message>
    <message>
        <source>(erased)</source>
        <translation>(dihapus)</translation>
    </message>
    <message>
        <source>Give the study a name of one line, with at most %1 letters.</source>
        <translation>Beri kajian nama satu baris, maksimal %1 huruf.</translation>
    </message>
    <message>
        <source>The history %1 already holds a study “%2”, and an accepted study is never replaced. Choose another name.</source>
        <translation>Riwayat %1 sudah memuat kajian “%2”, dan kajian yang diterima tidak pernah diganti. Pilih nama lain.</translation>
    </message>
    <message>
        <source>Put in: %1</source>
        <translation>Dimasukkan: %1</translation>
    </message>
    <message>
        <source>Taken out: %1</source>
        <translation>Dikeluarkan: %1</translation>
    </message>
    <message>
        <source>The change was stored, but the history %1 could not be cleared of what it held before. Make room on the disk; the next change then clears it.</source>
        <translation>Perubahan tersimpan, tetapi isi lama riwayat %1 tidak dapat dibersihkan. Kosongkan ruang disk; perubahan berikutnya akan membersihkannya.</translation>
    </message>
    <message>
        <source>The passphrase is too short. Use at least %1 letters; several unrelated words are best.</source>
        <translation>Frasa sandi terlalu pendek. Pakai minimal %1 huruf; sebaiknya beberapa kata yang tidak berkaitan.</translation>
    </message>
    <message>
        <source>That is the wrong passphrase for the history %1. Check Caps Lock, and try again.</source>
        <translation>Frasa sandi untuk riwayat %1 salah. Periksa Caps Lock, lalu coba lagi.</translation>
    </message>
    <message>
        <source>Storing the study</source>
        <translation>Menyimpan kajian</translation>
    </message>
    <message>
        <source>All that is held on one person</source>
        <translation>Semua data tentang satu orang</translation>
    </message>
    <message>
        <source>The file was written, but the log could not record it. %1</source>
        <translation>Berkas sudah ditulis, tetapi log tidak dapat mencatatnya. %1</translation>
    </message>
    <message>
        <source>Unfinished work begun on %1</source>
        <translation>Pekerjaan belum selesai yang dimulai %1</translation>
    </message>
    <message>
        <source>No retention period is set, so no study falls due.</source>
        <translation>Masa simpan tidak ditetapkan, jadi tidak ada kajian yang jatuh tempo.</translation>
    </message>
    <message>
        <source>Years for which a study is kept: %1. Studies that are due for deletion: %2.</source>
        <translation>Lama simpan kajian (tahun): %1. Kajian yang sudah waktunya dihapus: %2.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Kajian</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Diterima</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Oleh</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>Pelamar</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Terpilih</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Hasil studi</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Fakta</translation>
    </message>
    <message>
        <source>Version of Shortlister</source>
        <translation>Versi Shortlister</translation>
    </message>
    <message>
        <source>File of past students</source>
        <translation>Berkas mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>File of applicants</source>
        <translation>Berkas pelamar</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Diskresi</translation>
    </message>
    <message>
        <source>Outcomes known</source>
        <translation>Hasil studi diketahui</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Sidik</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Tindakan</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Orang</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Rincian</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>Sidik %1</translation>
    </message>
    <message>
        <source>Past student in %1</source>
        <translation>Mahasiswa terdahulu dalam %1</translation>
    </message>
    <message>
        <source>Applicant in %1</source>
        <translation>Pelamar dalam %1</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>Diubah manual</translation>
    </message>
    <message>
        <source>Put in by %1</source>
        <translation>Dimasukkan oleh %1</translation>
    </message>
    <message>
        <source>Taken out by %1</source>
        <translation>Dikeluarkan oleh %1</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Tawaran</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Menolak</translation>
    </message>
    <message>
        <source>Real outcome</source>
        <translation>Hasil nyata</translation>
    </message>
    <message>
        <source>Give the person&apos;s ID, without spaces around it.</source>
        <translation>Isi ID orang itu, tanpa spasi di awal atau akhir.</translation>
    </message>
    <message>
        <source>In the study “%1” people go by their row numbers, so %2 means someone else in each study. Say which study you mean.</source>
        <translation>Dalam kajian “%1” orang dikenali dari nomor barisnya, jadi %2 berarti orang lain di tiap kajian. Tentukan kajian yang dimaksud.</translation>
    </message>
    <message>
        <source>Nobody with the ID “%1” was found in the history %2. Check the ID.</source>
        <translation>Tidak ditemukan orang dengan ID “%1” dalam riwayat %2. Periksa ID-nya.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bagian</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Isian</translation>
    </message>
    <message>
        <source>Searching the history</source>
        <translation>Menelusuri riwayat</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Held on one person</source>
        <translation>Data satu orang</translation>
    </message>
    <message>
        <source>%1 (rows: %2)</source>
        <translation>%1 (baris: %2)</translation>
    </message>
    <message>
        <source>The past students differ</source>
        <translation>Mahasiswa terdahulunya berbeda</translation>
    </message>
    <message>
        <source>The applicants differ</source>
        <translation>Pelamarnya berbeda</translation>
    </message>
    <message>
        <source>Either the method has changed since, or the late file changes how a column is read.</source>
        <translation>Metodenya sudah berubah, atau berkas susulan mengubah cara suatu kolom dibaca.</translation>
    </message>
    <message>
        <source>Someone has been erased since the study was accepted.</source>
        <translation>Ada orang yang dihapus sejak kajian diterima.</translation>
    </message>
    <message>
        <source>Fitting the study again no longer gives the stored chances: they differ for %1 of %2 applicants, by up to %3. %4</source>
        <translation>Penghitungan ulang kajian tidak lagi memberi peluang yang tersimpan: berbeda untuk %1 dari %2 pelamar, hingga %3. %4</translation>
    </message>
    <message>
        <source>The applicants&apos; files differ and people go by their row numbers, so only the settings can be compared.</source>
        <translation>Berkas pelamarnya berbeda dan orang dikenali dari nomor barisnya, jadi hanya pengaturan yang dapat dibandingkan.</translation>
    </message>
    <message>
        <source>in first</source>
        <translation>di pertama</translation>
    </message>
    <message>
        <source>in second</source>
        <translation>di kedua</translation>
    </message>
    <message>
        <source>Outcomes of “%1”</source>
        <translation>Hasil studi “%1”</translation>
    </message>
    <message>
        <source>Late applicants: %1, of whom %2 would be selected. Of the others, %3 would lose a place and %4 would gain one.</source>
        <translation>Pelamar susulan: %1; %2 di antaranya akan terpilih. Dari yang lain, %3 akan kehilangan jatah dan %4 akan mendapatkannya.</translation>
    </message>
    <message>
        <source>Late applicants: %1. Of the others, %2 would change level.</source>
        <translation>Pelamar susulan: %1. Dari yang lain, %2 akan berubah tingkat.</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dulu</translation>
    </message>
    <message>
        <source>now</source>
        <translation>kini</translation>
    </message>
    <message>
        <source>The encryption library cannot start. Install Shortlister again.</source>
        <translation>Pustaka enkripsi tidak dapat dimulai. Pasang ulang Shortlister.</translation>
    </message>
    <message>
        <source>The history&apos;s key is damaged. Restore a backup.</source>
        <translation>Kunci riwayat rusak. Pulihkan cadangan.</translation>
    </message>
    <message>
        <source>There is not enough memory to check the passphrase. Close other programs and try again.</source>
        <translation>Memori tidak cukup untuk memeriksa frasa sandi. Tutup program lain lalu coba lagi.</translation>
    </message>
    <message>
        <source>The history %1 holds no study “%2”. Check the name against the list of its studies.</source>
        <translation>Riwayat %1 tidak memuat kajian “%2”. Cocokkan namanya dengan daftar kajian.</translation>
    </message>
    <message>
        <source>the part “%1” of “%2” is not the one that was accepted</source>
        <translation>bagian “%1” dari “%2” bukan yang dulu diterima</translation>
    </message>
    <message>
        <source>New, and selected</source>
        <translation>Baru, dan terpilih</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Baru</translation>
    </message>
    <message>
        <source>Gains a place</source>
        <translation>Mendapat jatah</translation>
    </message>
    <message>
        <source>Loses a place</source>
        <translation>Kehilangan jatah</translation>
    </message>
    <message>
        <source>Moves up</source>
        <translation>Naik</translation>
    </message>
    <message>
        <source>Moves down</source>
        <translation>Turun</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posisi %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Tingkat %1</translation>
    </message>
    <message>
        <source>Chance %1</source>
        <translation>Peluang %1</translation>
    </message>
    <message>
        <source>The history %1 is protected. Give its passphrase.</source>
        <translation>Riwayat %1 dilindungi. Masukkan frasa sandinya.</translation>
    </message>
    <message>
        <source>the study&apos;s fingerprint is not the one in the log</source>
        <translation>sidik kajian tidak sama dengan yang ada di log</translation>
    </message>
    <message>
        <source>The stored list is the one that was decided on.</source>
        <translation>Daftar yang tersimpan adalah yang dulu diputuskan.</translation>
    </message>
    <message>
        <source>Today the study would stop: %1</source>
        <translation>Sekarang kajian ini akan terhenti: %1</translation>
    </message>
    <message>
        <source>A model&apos;s chances differ, though the list is the same.</source>
        <translation>Peluang dari suatu model berbeda, walaupun daftarnya sama.</translation>
    </message>
    <message>
        <source>The result differs for %1 of %2 applicants, and the decision for %3.</source>
        <translation>Hasilnya berbeda untuk %1 dari %2 pelamar, dan keputusannya untuk %3.</translation>
    </message>
    <message>
        <source>The record of “%1” has changed since it was accepted. %2</source>
        <translation>Catatan “%1” berubah sejak diterima. %2</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Temuan</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>The backup is now the history. Anyone who was erased after it was made is back in it, and must be erased again.</source>
        <translation>Cadangan kini menjadi riwayat. Siapa pun yang dihapus setelah cadangan dibuat kini ada lagi, dan harus dihapus ulang.</translation>
    </message>
    <message>
        <source>unfinished work</source>
        <translation>pekerjaan belum selesai</translation>
    </message>
    <message>
        <source>the log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Diskresi</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Diekspor</translation>
    </message>
    <message>
        <source>Outcomes added</source>
        <translation>Hasil studi ditambahkan</translation>
    </message>
    <message>
        <source>Person erased</source>
        <translation>Orang dihapus</translation>
    </message>
    <message>
        <source>Study deleted</source>
        <translation>Kajian dihapus</translation>
    </message>
    <message>
        <source>Passphrase set</source>
        <translation>Frasa sandi ditetapkan</translation>
    </message>
    <message>
        <source>due for deletion</source>
        <translation>waktunya dihapus</translation>
    </message>
    <message>
        <source>someone erased since</source>
        <translation>ada yang dihapus sejak itu</translation>
    </message>
    <message>
        <source>The committee</source>
        <translation>Komite</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Applicants in both studies: %1. Of them, %2 changed position, level or decision, and %3 gained or lost a place. In only one study: %4.</source>
        <translation>Pelamar dalam kedua kajian: %1. Di antaranya, %2 berubah posisi, tingkat, atau keputusan, dan %3 mendapat atau kehilangan jatah. Hanya dalam satu kajian: %4.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>Share of votes</source>
        <translation>Porsi suara</translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation>Peluang berhasil</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Prediksi</translation>
    </message>
    <message>
        <source>The prediction was</source>
        <translation>Prediksinya</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Berhasil</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Keliru</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Tepat</translation>
    </message>
    <message>
        <source>Past students</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Delete %1 too: it is the history as it was before a restore.</source>
        <translation>Hapus juga %1: itu riwayat sebelum pemulihan.</translation>
    </message>
    <message>
        <source>Nobody is selected. Give a number of places or a budget, or export the whole list.</source>
        <translation>Tidak ada yang terpilih. Berikan jumlah jatah atau anggaran, atau ekspor seluruh daftar.</translation>
    </message>
    <message>
        <source>Several sheets of %1 could hold the applicants. Choose one of these: %2.</source>
        <translation>Beberapa lembar di %1 mungkin memuat pelamar. Pilih salah satu: %2.</translation>
    </message>
    <message>
        <source>Chance of success by one model: %1</source>
        <translation>Peluang berhasil menurut satu model: %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Level in the comparison (ELECTRE III)</source>
        <translation>Tingkat dalam perbandingan (ELECTRE III)</translation>
    </message>
    <message>
        <source>Predicted to succeed (1 is yes)</source>
        <translation>Diprediksi berhasil (1 berarti ya)</translation>
    </message>
    <message>
        <source>Selected (1 is yes)</source>
        <translation>Terpilih (1 berarti ya)</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Diputuskan oleh</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Kepastian</translation>
    </message>
    <message>
        <source>Positions above the cut</source>
        <translation>Posisi di atas garis batas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>the end of its log is missing</source>
        <translation>bagian akhir lognya hilang</translation>
    </message>
    <message>
        <source>a part “%1” is missing or altered</source>
        <translation>bagian “%1” hilang atau berubah</translation>
    </message>
    <message>
        <source>The record of “%1” is intact, but this build of Shortlister %2 computes it otherwise than the one that accepted it: the method has changed.</source>
        <translation>Catatan “%1” utuh, tetapi build Shortlister %2 ini menghitungnya secara berbeda dari yang menerimanya: metodenya telah berubah.</translation>
    </message>
    <message>
        <source>The record of “%1” is intact, but the method has changed between Shortlister %2, which accepted it, and %3.</source>
        <translation>Catatan “%1” utuh, tetapi metodenya telah berubah antara Shortlister %2, yang menerimanya, dan %3.</translation>
    </message>
    <message>
        <source>“%1” is verified: the record is intact, and computing it again gives the same list.</source>
        <translation>“%1” terverifikasi: catatannya utuh, dan perhitungan ulang memberi daftar yang sama.</translation>
    </message>
    <message>
        <source>The record of “%1” is intact. Someone has been erased since it was accepted, last on %2, so it cannot be computed again.</source>
        <translation>Catatan “%1” utuh. Ada orang yang dihapus sejak kajian diterima, terakhir pada %2, jadi tidak dapat dihitung ulang.</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>(a named person)</source>
        <translation>(orang tertentu)</translation>
    </message>
    <message>
        <source>the reason is in the committee&apos;s record.</source>
        <translation>alasannya ada dalam catatan komite.</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(dan %1 lainnya)</translation>
    </message>
    <message>
        <source>The other values on record: %1.</source>
        <translation>Nilai lain yang tercatat: %1.</translation>
    </message>
    <message>
        <source>Each model&apos;s own view: %1.</source>
        <translation>Penilaian tiap model: %1.</translation>
    </message>
    <message>
        <source>The list weighs these criteria: %1.</source>
        <translation>Daftar menimbang kriteria berikut: %1.</translation>
    </message>
    <message>
        <source>The rules for everyone: %1.</source>
        <translation>Aturan untuk semua orang: %1.</translation>
    </message>
    <message>
        <source>The quotas: %1.</source>
        <translation>Kuota: %1.</translation>
    </message>
    <message>
        <source>Your application</source>
        <translation>Lamaran Anda</translation>
    </message>
    <message>
        <source>Where you stand</source>
        <translation>Kedudukan Anda</translation>
    </message>
    <message>
        <source>How this was worked out</source>
        <translation>Cara menghitungnya</translation>
    </message>
    <message>
        <source>Statistical models learned from %1 past students whose outcomes are known, and their views were joined.</source>
        <translation>Model statistik belajar dari %1 mahasiswa terdahulu yang hasil studinya diketahui, lalu penilaiannya digabungkan.</translation>
    </message>
    <message>
        <source>If you disagree</source>
        <translation>Jika Anda tidak setuju</translation>
    </message>
    <message>
        <source>The list recommends, and people decide. If a value on this page is wrong, or leaves out something that matters, tell the office that sent it and ask for a person to look at your case again.</source>
        <translation>Daftar memberi rekomendasi, dan manusia yang memutuskan. Jika ada nilai di halaman ini yang salah, atau ada hal penting yang terlewat, hubungi kantor pengirimnya dan mintalah petugas meninjau ulang kasus Anda.</translation>
    </message>
    <message>
        <source>%1: largest groups</source>
        <translation>%1: kelompok terbesar</translation>
    </message>
    <message>
        <source>Share of the people</source>
        <translation>Porsi orang</translation>
    </message>
    <message>
        <source>Share of the group</source>
        <translation>Porsi kelompok</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The list against simpler ways of choosing</source>
        <translation>Daftar ini dibanding cara memilih yang lebih sederhana</translation>
    </message>
    <message>
        <source>Of those flagged, expected to leave</source>
        <translation>Yang ditandai dan diperkirakan putus studi</translation>
    </message>
    <message>
        <source>Of those selected, expected to graduate</source>
        <translation>Yang terpilih dan diperkirakan lulus</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Daftar ini</translation>
    </message>
    <message>
        <source>By marks</source>
        <translation>Menurut nilai</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Undian</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Mahasiswa</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>Pelamar</translation>
    </message>
    <message>
        <source>Expected graduates</source>
        <translation>Perkiraan lulusan</translation>
    </message>
    <message>
        <source>Borderline cases</source>
        <translation>Kasus di ambang</translation>
    </message>
    <message>
        <source>Past students learned from</source>
        <translation>Mahasiswa terdahulu</translation>
    </message>
    <message>
        <source>Students at risk</source>
        <translation>Mahasiswa berisiko</translation>
    </message>
    <message>
        <source>Committee pack</source>
        <translation>Laporan komite</translation>
    </message>
    <message>
        <source>For the people in %1.</source>
        <translation>Untuk orang-orang dalam %1.</translation>
    </message>
    <message>
        <source>Confidential: holds personal data. The list recommends; people decide.</source>
        <translation>Rahasia: memuat data pribadi. Daftar ini rekomendasi; manusia yang memutuskan.</translation>
    </message>
    <message>
        <source>To weigh before deciding</source>
        <translation>Untuk ditimbang sebelum memutuskan</translation>
    </message>
    <message>
        <source>The data does not meet every assumption of the models (%1 of %2 violated).</source>
        <translation>Data tidak memenuhi semua asumsi model (%1 dari %2 dilanggar).</translation>
    </message>
    <message>
        <source>Names are left out, as the committee chose.</source>
        <translation>Nama tidak dicantumkan, sesuai pilihan komite.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Daftar isi</translation>
    </message>
    <message>
        <source>Nobody is on it.</source>
        <translation>Tidak ada seorang pun.</translation>
    </message>
    <message>
        <source>The most at risk come first. The risk is that of leaving.</source>
        <translation>Yang paling berisiko didahulukan. Risikonya adalah risiko putus studi.</translation>
    </message>
    <message>
        <source>The best placed come first. The chance is that of success.</source>
        <translation>Peringkat terbaik didahulukan. Peluangnya adalah peluang berhasil.</translation>
    </message>
    <message>
        <source>“No.” is the position among everyone, and level 1 is the top.</source>
        <translation>“No.” adalah posisi di antara semua orang, dan tingkat 1 paling atas.</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Daftar</translation>
    </message>
    <message>
        <source>The waiting list</source>
        <translation>Daftar tunggu</translation>
    </message>
    <message>
        <source>The next in line comes first.</source>
        <translation>Urutan berikutnya didahulukan.</translation>
    </message>
    <message>
        <source>To be checked</source>
        <translation>Perlu dicek</translation>
    </message>
    <message>
        <source>How it was decided</source>
        <translation>Dasar keputusan</translation>
    </message>
    <message>
        <source>There are no eligibility rules: everyone was considered.</source>
        <translation>Tidak ada persyaratan: semua orang dipertimbangkan.</translation>
    </message>
    <message>
        <source>There are no overrides.</source>
        <translation>Tidak ada diskresi.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validasi</translation>
    </message>
    <message>
        <source>On the left, the further above the dotted line, the sooner the list reaches those it looks for. On the right, near the dotted line a chance of 70% means that about 70 in 100 succeed.</source>
        <translation>Di kiri, makin jauh di atas garis putus-putus, makin cepat daftar menjangkau yang dicari. Di kanan, di dekat garis putus-putus, peluang 70% berarti sekitar 70 dari 100 berhasil.</translation>
    </message>
    <message>
        <source>The weight is a model&apos;s say in the ensemble, which makes the list. Accuracy is the share of past students predicted rightly. AUC is how often one who succeeded is placed above one who did not: 0.5 is luck, 1 is perfect.</source>
        <translation>Bobot adalah pengaruh suatu model dalam ansambel, yang menyusun daftar. Akurasi adalah porsi mahasiswa terdahulu yang diprediksi tepat. AUC adalah seberapa sering yang berhasil ditempatkan di atas yang tidak: 0,5 berarti kebetulan, 1 sempurna.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Asumsi</translation>
    </message>
    <message>
        <source>Each model takes some things for granted about the past students. Where one is violated, that model may do worse; the validation shows how well it did all the same.</source>
        <translation>Tiap model mengandaikan beberapa hal tentang mahasiswa terdahulu. Jika ada yang dilanggar, model itu bisa lebih buruk; validasi menunjukkan seberapa baik hasilnya meski demikian.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Asumsi</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Kesimpulan</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Yang ditemukan</translation>
    </message>
    <message>
        <source>%1 for: %2</source>
        <translation>%1 untuk: %2</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Keadilan</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Menurut %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Halaman %1 dari %2</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>Menata halaman</translation>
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
        <translation>Hanya %1 pertama dari %2 yang dicetak di sini. Daftar hasil ekspor memuat semuanya.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>Main reasons (points)</source>
        <translation>Alasan utama (poin)</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Keterangan</translation>
    </message>
    <message>
        <source>Made on %1 with Shortlister %2.</source>
        <translation>Dibuat pada %1 dengan Shortlister %2.</translation>
    </message>
    <message>
        <source>So much of the tree does not fit in one picture. Show fewer levels, or save its rules as a table.</source>
        <translation>Pohon sebesar ini tidak muat dalam satu gambar. Tampilkan lebih sedikit tingkat, atau simpan aturannya sebagai tabel.</translation>
    </message>
    <message>
        <source>The percentage is a share of the models&apos; votes.</source>
        <translation>Persentasenya adalah porsi suara model.</translation>
    </message>
    <message>
        <source>The reasons are the two values that moved it most from the average, in percentage points.</source>
        <translation>Alasannya adalah dua nilai yang paling menggesernya dari rata-rata, dalam poin persentase.</translation>
    </message>
    <message>
        <source>Notes, such as a value that was filled in, are in the exported list.</source>
        <translation>Catatan, misalnya tentang nilai yang diisikan, ada dalam daftar hasil ekspor.</translation>
    </message>
    <message>
        <source>Your position in the list</source>
        <translation>Posisi Anda dalam daftar</translation>
    </message>
    <message>
        <source>Leavers reached</source>
        <translation>Calon putus studi terjangkau</translation>
    </message>
    <message>
        <source>Overrides by the committee: %1.</source>
        <translation>Diskresi oleh komite: %1.</translation>
    </message>
    <message>
        <source>Held back for want of a value. The remarks say which.</source>
        <translation>Ditangguhkan karena ada nilai yang kosong. Keterangan menyebutkan yang mana.</translation>
    </message>
    <message>
        <source>On the left, the further above the dotted line, the sooner the list reaches those it looks for. On the right, near the dotted line a risk of 70% means that about 70 in 100 leave.</source>
        <translation>Di kiri, makin jauh di atas garis putus-putus, makin cepat daftar menjangkau mereka yang dicari. Di kanan, dekat garis putus-putus, risiko 70% berarti sekitar 70 dari 100 putus studi.</translation>
    </message>
    <message>
        <source>Across the usual values of %1, with all else the same, the figure above runs from %2 to %3.</source>
        <translation>Pada nilai lazim %1, dengan yang lain tetap, angka di atas berkisar dari %2 hingga %3.</translation>
    </message>
    <message>
        <source>The order of the list weighs each of these views, and the committee&apos;s criteria if it set any. Among close cases it can therefore differ from the order of the joined figure.</source>
        <translation>Urutan daftar menimbang tiap penilaian ini, serta kriteria komite jika ada. Karena itu, di antara kasus yang berdekatan, urutannya bisa berbeda dari urutan angka gabungan.</translation>
    </message>
    <message>
        <source>The next in line comes first, but a place that a quota needs goes to the next of its group.</source>
        <translation>Urutan berikutnya didahulukan, tetapi jatah yang diperlukan suatu kuota diberikan kepada orang berikutnya dari kelompoknya.</translation>
    </message>
    <message>
        <source>Has a note in the export.</source>
        <translation>Ada catatan dalam ekspor.</translation>
    </message>
</context>
<context>
    <name>shortlister::Page</name>
    <message>
        <source>Working it out…</source>
        <translation>Sedang menghitung…</translation>
    </message>
    <message>
        <source>You cancelled this step. Choose “Go on” below, or change something first.</source>
        <translation>Anda membatalkan langkah ini. Pilih “Lanjutkan” di bawah, atau ubah sesuatu dulu.</translation>
    </message>
    <message>
        <source>Something must be mended before this step can go on.</source>
        <translation>Ada yang harus diperbaiki sebelum langkah ini dapat berlanjut.</translation>
    </message>
    <message>
        <source>Choose your files in the first step.</source>
        <translation>Pilih berkas Anda pada langkah pertama.</translation>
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
        <translation>Cari dalam: %1</translation>
    </message>
    <message>
        <source>Copy the selected rows</source>
        <translation>Salin baris terpilih</translation>
    </message>
    <message>
        <source>Copy all rows</source>
        <translation>Salin semua baris</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Urutkan menurut kolom ini</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Copy these rows, to paste into a spreadsheet</source>
        <translation>Salin baris ini untuk ditempel ke lembar kerja</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Memproses…</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Baris: %1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Baris: %1 dari %2</translation>
    </message>
</context>
<context>
    <name>shortlister::TreeCanvas</name>
    <message>
        <source>The tree</source>
        <translation>Pohon</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>Opening the study</source>
        <translation>Membuka kajian</translation>
    </message>
    <message>
        <source>Backing up the history</source>
        <translation>Mencadangkan riwayat</translation>
    </message>
    <message>
        <source>Adding the outcomes</source>
        <translation>Menambahkan hasil studi</translation>
    </message>
    <message>
        <source>Current students</source>
        <translation>Mahasiswa aktif</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>Pelamar</translation>
    </message>
</context>
</TS>
